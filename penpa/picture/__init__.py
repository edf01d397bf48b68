"""A board as plain shapes, laid out as Penpa+ draws it."""
