"""A script that joins PDFs: a line of JSON and the PDFs in; one PDF out.

The line has the length of each PDF, and the indexes of the pages that get a number.
The first PDF has those numbers, one to a page, and the rest are the batches.
"""

import json
import sys
from io import BytesIO

from pypdf import PdfReader, PdfWriter


def main() -> None:
    order = json.loads(sys.stdin.buffer.readline())
    pdfs = (PdfReader(BytesIO(sys.stdin.buffer.read(length))) for length in order["lengths"])
    numbers, whole = next(pdfs), PdfWriter(clone_from=next(pdfs))
    for batch in pdfs:
        for page in batch.pages:
            whole.add_page(page)
        whole.reset_translation(batch)  # Lets go of the batch.
    for index, number in zip(order["numbered"], numbers.pages, strict=False):
        page = whole.pages[index]
        page.merge_page(number)
        page.compress_content_streams()
    joined = BytesIO()  # A pipe cannot tell pypdf how much has been written.
    whole.write(joined)
    sys.stdout.buffer.write(joined.getbuffer())


if __name__ == "__main__":
    main()
