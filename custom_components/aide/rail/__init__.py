"""Rail watch: follow the usual train, and speak when that changes a decision."""
