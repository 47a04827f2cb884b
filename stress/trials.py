"""The two trials. Each raises at a fault, and otherwise says what it did."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from random import Random

from bench.installation import Installation, free_port
from rulebook.text import counted
from stress.moves import KINDS, Kind
from stress.table import Table


def kill_in_mid_play(installation: Installation, *, kills: int) -> str:
    """After each restart, what had no answer is sent again, as a GM would."""
    installation.serve()
    table, port, chance = Table(installation), installation.port, Random(0)

    def play_until_cut_off(kind: Kind) -> None:
        with suppress(ConnectionError, HTTPException):
            while True:
                table.send(table.new_move(kind), port)

    saved_unanswered = 0
    for _ in range(kills):
        with ThreadPoolExecutor(len(KINDS)) as pool:
            screens = [pool.submit(play_until_cut_off, kind) for kind in KINDS]
            time.sleep(chance.uniform(0.1, 0.6))
            installation.kill()
        for screen in screens:
            screen.result()
        installation.serve()
        table.check()
        unanswered = [move for move in table.moves if not move.acknowledged]
        saved_unanswered += table.audit.done() - (len(table.moves) - len(unanswered))
        for move in unanswered:
            table.send(move, port)
        table.check()
    return (
        f"{kills} kills, {len(table.moves):,} actions. {kills * len(KINDS)} had no answer, "
        f"of which {saved_unanswered} had been saved"
    )


def crowd(installation: Installation, *, processes: int, clients: int, rounds: int) -> str:
    """The processes start together on an empty database. Each action is sent twice at once."""
    ports = [installation.port, *(free_port() for _ in range(processes - 1))]
    installation.serve(*ports[1:])
    table = Table(installation)

    def play(seat: int) -> None:
        for turn in range(seat, seat + rounds):
            move = table.new_move(KINDS[turn % len(KINDS)])
            port, other = ports[turn % processes], ports[(turn + 1) % processes]
            with ThreadPoolExecutor(2) as double_click:
                list(double_click.map(table.send, [move, move], [port, other]))
            table.screen(other).send(table.party_page if turn % 4 else table.path)

    with ThreadPoolExecutor(clients) as pool:
        list(pool.map(play, range(clients)))
    table.check()
    servers = counted(processes, "port")
    return f"{clients} clients, {len(table.moves):,} actions sent twice each, on {servers}"
