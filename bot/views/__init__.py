"""Results as one neutral document, and that document as Telegram HTML, plain text, PDF or a picture."""
