"""One function for each command and button. Each runs in a transaction and only queues its replies."""
