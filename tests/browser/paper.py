"""What a printed PDF measures."""

import io

from pypdf import PdfReader

MM = 25.4 / 72


def printed(visitor):
    return PdfReader(io.BytesIO(visitor.page.pdf(prefer_css_page_size=True))).pages


def size_of(page):
    return round(float(page.mediabox.width) * MM), round(float(page.mediabox.height) * MM)


def cuts(page):
    """Where the cut marks are, in millimetres: across the page, and up it. They are its only short black strokes."""
    across, up, black = set(), set(), [False]

    def note(operator, operands, matrix, text_matrix):
        if operator == b"rg":
            black[0] = not any(operands)
        elif operator == b"re" and black[0]:
            x, y, width, height = map(float, operands)
            if not 10 < max(width, height) / min(width, height) < 20:
                return
            if width < height:
                across.add(round(((x + width / 2) * matrix[0] + matrix[4]) * MM, 1))
            else:
                up.add(round(((y + height / 2) * matrix[3] + matrix[5]) * MM, 1))

    page.extract_text(visitor_operand_before=note)
    return sorted(across), sorted(up)
