"""Giving the user a file. It travels over their signed-in page's own connection, and never has an address."""

import base64
import uuid
from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from cortex_ui.text import Html, as_csv, for_file, tag
from cortex_ui.words import Words

_SAVE = """<script>
for (const file of document.querySelectorAll(".cx-file[data-content]")) {
  const bytes = Uint8Array.from(atob(file.dataset.content), (character) => character.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = file.dataset.name;
  link.click();
  delete file.dataset.content;
}
</script>"""


def offer(label: str, content: bytes | Callable[[], bytes], name: str, key: str) -> None:
    """Streamlit's own button would publish the file under /media, for anyone who has or works out the address.

    Content that has to be fetched is given as a function, which is called only when the button is pressed.
    """
    if st.button(label, f"download-{key}", icon=":material/download:"):
        encoded = base64.b64encode(content() if callable(content) else content).decode()
        press = uuid.uuid4().hex  # a script runs when its text changes
        file = tag("span", class_="cx-unseen cx-file", data_content=encoded, data_name=for_file(name), data_press=press)
        st.html(Html(file + _SAVE), unsafe_allow_javascript=True)


def offer_table(say: Words, rows: Sequence[Mapping[str, object]], name: str) -> None:
    offer(say("common.download"), as_csv(rows), f"{name}.csv", name)
