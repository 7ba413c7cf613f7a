"""The pages for the projector, the helpers and the parents, and the server behind them."""
