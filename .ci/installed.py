"""Checks that an installed copy serves its pages, styles, fonts and data."""

import os
import re
from tempfile import TemporaryDirectory

with TemporaryDirectory() as folder:
    os.environ["DANGERLEVEL_DATA_DIR"] = folder

    from dangerlevel.commands.installation import open_installation

    open_installation()

    from django.contrib.auth.models import User
    from django.test import Client

    import dangerlevel.wsgi

    assert "site-packages" in dangerlevel.wsgi.__file__
    client = Client(headers={"Host": "localhost"})
    client.force_login(User.objects.create(username="gm"))
    play = client.post("/demo/")["Location"]
    for path in (play, f"{play}tables/", f"{play}bestiary/troll/"):
        assert client.get(path).status_code == 200, path

    files = set(re.findall(r'"(/static/[^"#]+)', client.get(play).text))
    style = "".join(client.get(file).getvalue().decode() for file in files if file.endswith(".css"))
    fonts = [f"/static/{font}" for font in re.findall(r'url\("([^"]+)"\)', style)]
    assert fonts
    for path in (*files, *fonts):
        assert client.get(path).status_code == 200, path
    print(f"It serves its pages and {len(files) + len(fonts)} static files.")
