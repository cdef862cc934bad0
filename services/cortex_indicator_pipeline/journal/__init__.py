"""Saved portfolios: keeping their journals, importing into them, and valuing them."""
