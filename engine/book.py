"""Puzzles as a PDF."""

from gridhunt.engine.rendering.pdf import book_pdf

__all__ = ["book_pdf"]
