"""Families of frozen dataclasses, each stored under the name of its kind."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, ClassVar, Self

from pydantic import ConfigDict, GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema


class Variant:
    """A direct subclass founds a family. `class Asleep(Condition, kind="asleep")` joins it."""

    __pydantic_config__ = ConfigDict(extra="forbid")
    kind: ClassVar[str]
    kinds: ClassVar[dict[str, type[Self]]]

    def __init_subclass__(cls, kind: str = "") -> None:
        if Variant in cls.__bases__:
            cls.kinds = {}
        if kind:
            cls.kind = kind
            cls.kinds[kind] = cls  # type: ignore[assignment]

    @classmethod
    def from_data(cls, data: Any) -> Self:
        if not isinstance(data, dict) or data.get("kind") not in cls.kinds:
            raise ValueError(f"not a known kind of {cls.__name__}")
        fields = {name: value for name, value in data.items() if name != "kind"}
        made: Self = _adapter(cls.kinds[data["kind"]]).validate_python(fields)
        return made

    def to_data(self) -> dict[str, Any]:
        return self._data

    @cached_property
    def _data(self) -> dict[str, Any]:
        """They are frozen, and a monster's abilities are written again at every command."""
        return {"kind": self.kind, **_adapter(type(self)).dump_python(self, mode="json", exclude_defaults=True)}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        if "kind" in vars(cls):
            return handler(source)
        return core_schema.no_info_plain_validator_function(
            cls.from_data,
            json_schema_input_schema=core_schema.dict_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(cls.to_data),
        )


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
