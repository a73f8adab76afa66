"""The template bank, its ranker and the choice of templates."""
