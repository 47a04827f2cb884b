"""Reads a form as a browser would send it."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.open = {}, None

    def handle_starttag(self, tag, attributes):
        said = dict(attributes)
        name = said.get("name")
        if tag == "input" and name and said.get("type") != "file":
            if said.get("type") != "checkbox":
                self.sent.setdefault(name, []).append(said.get("value", ""))
            elif "checked" in said:
                self.sent.setdefault(name, []).append(said.get("value", "on"))
        elif tag in {"select", "textarea"}:
            self.open, self.sent[name] = (tag, name), []
        elif tag == "option" and self.open and ("selected" in said or not self.sent[self.open[1]]):
            self.sent[self.open[1]] = [said.get("value", "")]

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.sent[self.open[1]] = [data]

    def handle_endtag(self, tag):
        if tag in {"select", "textarea"}:
            self.open = None


def fields_in(response):
    parser = _Fields()
    parser.feed(response.text.partition("<main")[2])
    return parser.sent
