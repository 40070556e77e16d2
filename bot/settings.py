"""Settings, from the environment or else from `.env`."""

import io
import re
from pathlib import Path
from typing import Annotated, Any, Self

import sqlalchemy as sa
from dotenv import dotenv_values
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from bot import files
from bot.store.database import database_url
from engine import Refusal

ENV_FILE = Path(".env")


def tidy_token(pasted: str) -> str:
    return pasted.strip(" \t\r\n\u00a0\"'“”‘’<>").removeprefix("Bot ")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    data_dir: Path = Path("data")
    database_url: SecretStr | None = None
    shard_count: int = Field(1, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], *_: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return sources["env_settings"], sources["init_settings"]

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        return tidy_token(token) if isinstance(token, str) else token

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: object) -> object:
        return re.split(r"[ ,;]+", ids.strip("[] ")) if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(not 0 <= shard < self.shard_count for shard in self.shards):
            raise ValueError("each of SHARD_IDS must be from 0 to one less than SHARD_COUNT")
        return self

    @property
    def url(self) -> sa.URL:
        if self.database_url:
            return database_url(self.database_url.get_secret_value().strip())
        return sa.URL.create("sqlite+aiosqlite", database=str(self.data_dir / "sidewise.db"))

    @property
    def shards(self) -> list[int]:
        return self.shard_ids or list(range(self.shard_count))

    @property
    def backups(self) -> Path:
        return self.data_dir / "backups"


def read_settings(env_text: str) -> Settings:
    """The environment wins over the text of the file."""
    stated = dotenv_values(stream=io.StringIO("\n".join(env_text.splitlines())), interpolate=False)
    try:
        return Settings(**{name.lower(): value for name, value in stated.items() if value and name[0] != "_"})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        name = f"{first['loc'][0]}: ".upper() if first["loc"] else ""
        raise Refusal(f"A setting is wrong. {name}{first['msg'].removeprefix('Value error, ')}.") from None


def load_settings() -> Settings:
    return read_settings(files.decode(ENV_FILE.read_bytes()) if ENV_FILE.is_file() else "")
