"""A dataclass that does not import `dataclasses` until someone uses it as one.

That module brings `inspect` and `ast` with it, which would be a tenth of the time of a whole check.
"""

from functools import cache
from typing import TYPE_CHECKING, Any

__all__ = ["dataclass", "field", "replace"]

if TYPE_CHECKING:
    from dataclasses import dataclass, field, replace
else:
    _REQUIRED = object()

    class _Field(dict):
        pass

    def field(**options: Any) -> Any:
        return _Field(options)

    def replace(record: Any, /, **changes: Any) -> Any:
        if not changes.keys() <= vars(record).keys():
            raise TypeError(f"{type(record).__name__} lacks one of the fields {', '.join(changes)}")
        changed = object.__new__(type(record))
        vars(changed).update(vars(record), **changes)
        return changed

    class _Borrowed:
        """An attribute of the real dataclass, which is made when the first is asked for."""

        def __init__(self, name: str, real: Any) -> None:
            self._name, self._real = name, real

        def __get__(self, record: Any, owner: type) -> Any:
            value = getattr(self._real(), self._name)
            return value.__get__(record, owner) if callable(value) else value

    def dataclass(cls: type) -> type:
        defaults = {name: vars(cls).get(name, _REQUIRED) for name in cls.__annotations__}

        @cache
        def real() -> type:
            import dataclasses

            given = {name: dataclasses.field(**d) if type(d) is _Field else d for name, d in defaults.items()}
            body = {name: default for name, default in given.items() if default is not _REQUIRED}
            return dataclasses.dataclass(type(cls.__name__, (), body | {"__annotations__": cls.__annotations__}))

        def initialise(self: Any, *ordered: Any, **named: Any) -> None:
            values = defaults | dict(zip(defaults, ordered, strict=False)) | named
            if len(values) > len(defaults) or len(ordered) + len(named) > len(defaults) or _REQUIRED in values.values():
                real()(*ordered, **named)  # raises the usual TypeError
            for name, value in values.items():
                if type(value) is _Field:
                    values[name] = value["default"] if "default" in value else value["default_factory"]()
            vars(self).update(values)

        cls.__init__, cls.__hash__ = initialise, None
        for name in ("__eq__", "__repr__", "__match_args__", "__dataclass_fields__", "__dataclass_params__"):
            setattr(cls, name, _Borrowed(name, real))
        return cls
