"""The vote: candidates, the evidence on them, the rules, the model and the election."""
