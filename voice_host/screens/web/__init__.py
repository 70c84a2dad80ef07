"""The pages for phones and for a shared tablet or TV, and the server behind them."""
