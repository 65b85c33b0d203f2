"""What each language's sentences mean."""
