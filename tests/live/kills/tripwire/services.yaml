arm:
