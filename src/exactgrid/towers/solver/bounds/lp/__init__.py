"""The linear programme, which finds the best prices. Nothing here is trusted."""
