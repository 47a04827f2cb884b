"""Takes in a picture. What is stored is always our own encoding, never the file as it came."""

from io import BytesIO
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from PIL import Image, ImageOps

from campaign.bin import Replaced, put_in_bin
from campaign.models import Campaign, Picture

MOST_BYTES = 20 * 2**20
MOST_PIXELS = 50 * 2**20  # a phone's "50 MP" is a little over 50,000,000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")


def as_webp(image: Image.Image, longest_side: int) -> bytes:
    image.thumbnail((longest_side, longest_side))
    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I"):
        # 16-bit grey would otherwise be clipped to white.
        upright = upright.point(lambda level: level / 257).convert("L")
    encoded = BytesIO()
    upright.convert("RGBA" if upright.has_transparency_data else "RGB").save(
        encoded, "WEBP", quality=85, method=2
    )
    return encoded.getvalue()


def replace_picture(campaign: Campaign, current: int | None, webp: bytes | None) -> int | None:
    """The id to refer to from now on. The old one goes in the bin, with a note of whose it was."""
    if old := campaign.pictures.filter(pk=current or 0).first():
        owner = (
            campaign.cards.filter(picture=old).first()
            or campaign.homebrew.filter(picture=old).first()
            or campaign
        )
        name = "The map" if owner is campaign else str(owner)
        put_in_bin(campaign, Replaced.PICTURE, name, [old, owner])
        old.delete()
    return Picture.objects.create(campaign=campaign, webp=webp).pk if webp else None


class PictureField(forms.FileField):
    """Cleans to WebP no larger than `longest_side`, the right way up and with no metadata."""

    def __init__(self, *, longest_side: int, **options: Any) -> None:
        self.longest_side = longest_side
        super().__init__(**options)

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        upload: UploadedFile[bytes] | None = super().clean(data, initial)
        if upload is None:
            return None
        too_large = ValidationError("A picture is at most 20 MB and 50 megapixels.")
        if (upload.size or 0) > MOST_BYTES:
            raise too_large
        try:
            with Image.open(upload, formats=FORMATS) as image:
                if image.width * image.height > MOST_PIXELS:
                    raise too_large
                return as_webp(image, self.longest_side)
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, ValueError, SyntaxError) as error:
            raise ValidationError(
                "That file is damaged, or of a kind that cannot be read. Save it as a JPEG or PNG."
            ) from error


class PictureForm(forms.Form):
    picture = PictureField(longest_side=1_200, required=False)
    remove_picture = forms.BooleanField(required=False)

    def save_picture(self, campaign: Campaign, current: int | None) -> int | None:
        """The id to refer to from now on."""
        webp = self.cleaned_data["picture"]
        if not webp and not self.cleaned_data["remove_picture"]:
            return current
        return replace_picture(campaign, current, webp)


class MapForm(PictureForm):
    picture = PictureField(longest_side=6_000, required=False)
