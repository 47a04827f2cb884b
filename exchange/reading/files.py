"""Tells what a file or a paste holds, and hands it to the reader for that."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from exchange.drafts import Draft, Kind
from exchange.limits import MOST_COLUMNS, MOST_DRAFTS, check_extent, check_size
from exchange.reading.foundry import foundry_table
from exchange.reading.notes import note_in
from exchange.reading.pages import cut
from exchange.reading.rosters import COLUMNS, exported, roster_in
from exchange.reading.stat_blocks import stat_blocks_in
from exchange.reading.tables import tables_in
from exchange.reading.workbooks import is_workbook, sheets_in, unpacked
from exchange.reading.worksheet import Worksheet
from rulebook.errors import RuleError

MARKDOWN = {".md", ".markdown"}
_FENCED = re.compile(r"```\w*\n(.*)\n```", re.DOTALL)
NOT_UTF_8 = (
    "It is not UTF-8 text, xlsx or ods. In a spreadsheet, save it as “CSV UTF-8” or xlsx. "
    "In a text editor, choose Save As and the encoding UTF-8."
)


class Source(NamedTuple):
    name: str
    """Empty for a paste."""
    data: bytes


def read_sources(sources: Sequence[Source], wanted: Kind | None = None) -> list[Draft]:
    """`wanted` settles what a file leaves open, such as whether a row is a card or a character."""
    check_size(sum(len(source.data) for source in sources))
    drafts: list[Draft] = []
    for source in sources:
        try:
            found = _read(source, wanted)
            if not found:
                raise RuleError("No table, creature or note was found in it.")
        except RuleError as error:
            raise RuleError(f"{source.name or 'The pasted text'}: {error}") from error
        drafts += found
        if len(drafts) > MOST_DRAFTS:
            raise RuleError(f"One import brings in at most {MOST_DRAFTS:,} things.")
    if not wanted and len(sources) > 1 and any(draft.is_note for draft in drafts):
        if all(PurePosixPath(source.name).suffix.lower() in MARKDOWN for source in sources):
            return read_sources(sources, Kind.AREA)  # among notes, a table is part of its note
    return drafts


def _read(source: Source, wanted: Kind | None) -> list[Draft]:
    path = PurePosixPath(source.name)
    suffix = path.suffix.lower()
    if source.data.startswith(b"PK\x03\x04"):
        parts = unpacked(source.data)
        if is_workbook(parts):
            return _on_sheets(sheets_in(parts, path.stem), path.stem, wanted)
        return _vault(parts, wanted)
    whole = _decoded(source.data)
    if wanted in {Kind.AREA, Kind.SESSION} or (wanted is Kind.CARD and suffix in MARKDOWN):
        return [note_in(whole, source.name, wanted)]
    fenced = _FENCED.fullmatch(whole.strip())
    text = fenced[1] if fenced else whole
    if suffix == ".json" or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return list(_in_json(text, path.stem))
    check_extent(lines=text.count("\n"))
    is_csv = suffix in {".csv", ".tsv"}
    if not is_csv and (species := stat_blocks_in(text)):
        return species
    sheets = cut(text, is_csv=is_csv)
    is_list = all(sheet.is_bare_list for sheet in sheets if sheet.rows)
    is_prose = not is_list and all(len(row) < 2 for sheet in sheets for row in sheet.rows)
    if suffix in MARKDOWN and is_prose and wanted is not Kind.TABLE and text.strip():
        return [note_in(text, source.name, wanted)]
    return _on_sheets(sheets, path.stem, wanted)


def _decoded(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise RuleError(NOT_UTF_8) from error
    if "\0" in text:
        raise RuleError(NOT_UTF_8)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _on_sheets(sheets: list[Worksheet], name: str, wanted: Kind | None) -> list[Draft]:
    if any(sum(map(bool, row)) > MOST_COLUMNS for sheet in sheets for row in sheet.rows):
        raise RuleError(f"A row has at most {MOST_COLUMNS:,} cells.")
    return [one for sheet in sheets for one in roster_in(sheet, wanted) or tables_in(sheet, name)]


def _vault(parts: dict[str, bytes], wanted: Kind | None) -> list[Draft]:
    """Hidden folders hold an editor's settings and its bin."""
    shown = [path for path in sorted(parts) if not re.search(r"(^|/)(\.|__MACOSX)|/$", path)]
    notes = [path for path in shown if PurePosixPath(path).suffix.lower() in MARKDOWN]
    drafts = [note_in(_decoded(parts[path]), path, wanted) for path in notes]
    if drafts and (others := len(shown) - len(notes)):
        drafts[0].warnings.append(
            f"Files in the zip that are not Markdown, and are left out: {others}."
        )
    return drafts


def _in_json(text: str, name: str) -> Iterator[Draft]:
    check_extent(cells=text.count("{") + text.count("["))
    try:
        # Foundry's packs have a document on each line.
        is_pack = re.match(r"\{.*\}\n\{", text)
        found = json.loads(f"[{','.join(text.strip().splitlines())}]" if is_pack else text)
        if re.search(r"(?i)\\ud[89a-f]", text):  # half a surrogate pair could never be stored
            json.dumps(found, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise RuleError(f"It is not valid JSON: {error}.") from error
    if isinstance(found, dict) and isinstance(found.get("tables"), list):
        found = found["tables"]
    for place, document in enumerate(found if isinstance(found, list) else [found], 1):
        if isinstance(document, dict) and isinstance(document.get("results"), list):
            yield foundry_table(document, name or "Imported table")
        elif isinstance(document, dict) and document.get("kind") in list(COLUMNS):
            kind = Kind(document.pop("kind"))
            yield exported(kind, document)
        else:
            raise RuleError(
                f"Entry {place} is neither a Foundry roll table nor one of our exports."
            )
