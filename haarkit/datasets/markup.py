"""Parsing the XML of annotation tools."""

from pathlib import Path
from typing import Any

from haarkit.runtime.errors import HaarkitError, blaming


def parse_xml(path: Path) -> Any:
    """The root element, with every tag in lower case and without its namespace; or None for an empty file."""
    from lxml import etree

    with blaming(path):
        if not (content := path.read_bytes().lstrip()):
            return None
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        try:
            root = etree.fromstring(content, parser)
        except etree.XMLSyntaxError as error:
            raise HaarkitError(f"the XML is damaged or cut short: {error.msg}") from None
    for element in root.iter("*"):
        if not (tag := element.tag).islower() or tag[0] == "{":
            element.tag = tag.rpartition("}")[2].lower()
    return root
