"""SIDVAE and CSIDVAE (Asnani, Gandhi and Patel), and their baselines."""
