"""Made-up pictures of tables, their scoring, and the training of the recogniser."""
