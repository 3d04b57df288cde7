"""What players get to know: the public square, their cards, the news and the scores."""
