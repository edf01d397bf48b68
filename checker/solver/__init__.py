"""Variables, counting, connectivity and search. It knows no rule and no genre."""
