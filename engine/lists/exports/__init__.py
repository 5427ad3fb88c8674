"""Lists as programs export them: Anki's notes, JSON and XLSX workbooks."""
