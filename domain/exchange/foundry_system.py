"""Finds the game system that one of Foundry VTT's documents says it belongs to."""

from wyrdbook.domain.exchange.node import Node


def named_system(document: Node) -> str:
    stats = document["_stats"]
    return (stats["systemId"] or stats["exportSource"]["systemId"] or document["flags"]["exportSource"]["system"]).text
