"""The prompt format and the back ends that write candidates."""
