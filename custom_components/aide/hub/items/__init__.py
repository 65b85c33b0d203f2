"""The items of the user's lists, and Aide's records of them."""
