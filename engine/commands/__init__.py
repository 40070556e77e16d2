"""Everything that can be done to a table. Commands hold what was typed; `engine.apply` carries them out."""

from engine.commands.advancement import Award, TakeLevel
from engine.commands.attack import OrderAttack
from engine.commands.base import Command
from engine.commands.binding import Bind
from engine.commands.cast import Cast
from engine.commands.checks import MakeCheck, ReadReminders, Save
from engine.commands.declare import Cancel, OrderHold, OrderMove, OrderSwitch, Say
from engine.commands.deeds import OrderOther
from engine.commands.defence import AnswerForShield, OrderGuard, OrderParry, OrderTend
from engine.commands.ending import EndFight
from engine.commands.exploring import NewDay, PassTurns, SetLight, SetWanderers
from engine.commands.fight import Next, StartFight
from engine.commands.formation import March, Pursue, SetGround, SetStance
from engine.commands.house_rules import ImportRules, ResetRules, SetRule
from engine.commands.initiative import RollInitiative, SetInitiative
from engine.commands.intents import SetEyes, SetIntent
from engine.commands.monsters import AddLeader, AddMonsters, Remove, Reveal, SaveMonster
from engine.commands.morale import CheckMorale, RollReaction
from engine.commands.pace import PassDeadline, SetPace
from engine.commands.party import AddCharacter, EditCharacter, ImportParty, RemoveCharacter, RollCharacter
from engine.commands.rooms import LeaveInRoom, MeetWanderers, StartRoom
from engine.commands.rulings import Damage, Engage, Heal, Set, SetCondition
from engine.commands.seats import Deputy, EraseUser, Handover, VacateSeat
from engine.commands.travel import ReceiveParty, SendParty

__all__ = [
    "AddCharacter",
    "AddLeader",
    "AddMonsters",
    "AnswerForShield",
    "Award",
    "Bind",
    "Cancel",
    "Cast",
    "CheckMorale",
    "Command",
    "Damage",
    "Deputy",
    "EditCharacter",
    "EndFight",
    "Engage",
    "EraseUser",
    "Handover",
    "Heal",
    "ImportParty",
    "ImportRules",
    "LeaveInRoom",
    "MakeCheck",
    "March",
    "MeetWanderers",
    "NewDay",
    "Next",
    "OrderAttack",
    "OrderGuard",
    "OrderHold",
    "OrderMove",
    "OrderOther",
    "OrderParry",
    "OrderSwitch",
    "OrderTend",
    "PassDeadline",
    "PassTurns",
    "Pursue",
    "ReadReminders",
    "ReceiveParty",
    "Remove",
    "RemoveCharacter",
    "ResetRules",
    "Reveal",
    "RollCharacter",
    "RollInitiative",
    "RollReaction",
    "Save",
    "SaveMonster",
    "Say",
    "SendParty",
    "Set",
    "SetCondition",
    "SetEyes",
    "SetGround",
    "SetInitiative",
    "SetIntent",
    "SetLight",
    "SetPace",
    "SetRule",
    "SetStance",
    "SetWanderers",
    "StartFight",
    "StartRoom",
    "TakeLevel",
    "VacateSeat",
]  # fmt: skip
