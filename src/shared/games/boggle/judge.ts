import { spellOnDice } from '../../languages/spelling.ts'
import type { BoggleSetup, RoundPlayer, Round, Written } from '../../round.ts'
import { isSameSide, judgeTeams } from '../../tournament/teams.ts'
import type { Reason } from '../../verdicts/reason.ts'
import type { JudgedEntry, JudgedPlayer, RoundResult } from '../../verdicts/verdict.ts'
import type { Lexicon } from './lexicon.ts'
import { traceWord } from './path.ts'
import { offBoardReason } from './reasons.ts'
import { targetsOf } from './targets.ts'
import { faultyMark, lettersOf, pointsFor, properForm } from './word.ts'

/** A valid word has no reason yet: that depends on who wrote it. */
type Finding = Pick<JudgedEntry, 'verdict' | 'path' | 'ruled'> & { reason?: Reason }

/** What holds for a word whoever wrote it. A valid word is `scored` until the lists are compared. */
function examine(word: string, { setup, rulings }: Round<BoggleSetup>, listed: boolean): Finding {
  const letters = lettersOf(word)
  const ruling = rulings?.get(word)
  const counts = ruling ? ruling === 'allow' : listed
  const trace = traceWord(setup.board, letters, counts)
  const { path } = trace

  if (trace.outcome === 'absent')
    return { verdict: 'not-on-board', reason: offBoardReason(setup.board, letters, trace), path }
  if (!counts && listed)
    return { verdict: 'not-a-word', reason: { code: 'ruled', decision: 'refuse' }, path, ruled: 'refuse' }
  if (!counts) {
    const mark = faultyMark(word)
    return {
      verdict: 'not-a-word',
      reason: mark ? { code: 'not-one-word', mark } : { code: 'not-in-dictionary' },
      path,
    }
  }
  if (trace.outcome === 'undecided') return { verdict: 'unsure', reason: { code: 'too-many-chains' }, path }
  return { verdict: 'scored', path, ...(!listed && { ruled: 'allow' }) }
}

/** Says how the word is written, where the player wrote it otherwise: BAER for BÄR, ETE for ÉTÉ. */
function respelt(text: string, word: string, lexicon: Lexicon): Pick<JudgedEntry, 'proper'> {
  const proper = properForm(text, word, lexicon)
  return proper === word || proper === text.trim().toLowerCase().normalize('NFC') ? {} : { proper }
}

/** One player's list, before it is compared with the others. */
function judgeList(
  player: RoundPlayer,
  { setup, rules }: Round<BoggleSetup>,
  find: (word: string) => Finding,
  lexicon: Lexicon,
): JudgedEntry[] {
  const minLength = player.minLength ?? rules.minLength
  const firstOf = new Map<string, number>()
  const charged = new Set<string>()

  function judge({ id, text, unsure, machineRead }: Written): JudgedEntry {
    const subject = spellOnDice(text, setup.language)
    const entry = { id, text, subject, points: 0, ...respelt(text, subject, lexicon) }
    if (unsure) return { ...entry, verdict: 'unsure', reason: { code: 'unsure-reading' } }

    const letters = lettersOf(subject)
    if (letters.length < minLength) {
      const handicap = minLength !== rules.minLength && { player: player.id }
      return {
        ...entry,
        verdict: 'too-short',
        reason: { code: 'too-short', length: letters.length, minLength, ...handicap },
      }
    }

    const finding = find(subject)
    const found: JudgedEntry = { ...entry, reason: { code: 'only-finder', player: player.id }, ...finding }
    if (finding.verdict === 'unsure') return found
    if (finding.verdict !== 'scored') {
      if (rules.invalidPoints === 0) return found
      if (charged.has(subject)) return { ...found, reason: { code: 'charged-once', because: found.reason } }
      if (machineRead && rules.invalidPoints < 0)
        return {
          ...found,
          verdict: 'unsure',
          reason: { code: 'unconfirmed-fault', because: found.reason },
        }
      charged.add(subject)
      return { ...found, points: rules.invalidPoints }
    }

    const repeatOf = firstOf.get(letters)
    if (repeatOf !== undefined)
      return { ...found, verdict: 'repeat', reason: { code: 'already-written', player: player.id }, repeatOf }
    firstOf.set(letters, id)
    return { ...found, points: pointsFor(letters.length, setup.edition) }
  }

  return player.entries.map(judge)
}

/** Strikes out what several sides have, and rewards what only one has and the target words. */
function compareLists(
  players: JudgedPlayer[],
  { rules, players: seats }: Round<BoggleSetup>,
  targets: Set<string>,
): void {
  const seatOf = new Map(seats.map((seat) => [seat.id, seat]))
  const finders = Map.groupBy(
    players.flatMap((player) =>
      player.entries.filter(({ verdict }) => verdict === 'scored').map((entry) => ({ player, entry })),
    ),
    ({ entry }) => lettersOf(entry.subject),
  )
  for (const group of finders.values()) {
    for (const { player, entry } of group) {
      const others = group.map((finder) => finder.player).filter((other) => other !== player)
      const rivals = others.filter(({ id }) => !isSameSide(seatOf.get(id)!, seatOf.get(player.id)!))
      if (rivals.length > 0) {
        entry.sharedWith = rivals.map(({ id }) => id)
        entry.reason = { code: 'shared', players: entry.sharedWith }
        if (rules.sharedCancel && seatOf.get(player.id)!.keepsShared)
          entry.reason = { code: 'kept-shared', player: player.id, players: entry.sharedWith }
        else if (rules.sharedCancel) Object.assign(entry, { verdict: 'shared', points: 0 })
      } else {
        entry.points += rules.uniqueBonus
        if (others.length > 0) entry.reason = { code: 'teammates', players: others.map(({ id }) => id) }
      }
      if (targets.has(entry.subject)) {
        entry.isTarget = true
        entry.points += rules.targetBonus
        entry.reason = { code: 'target-word', bonus: rules.targetBonus, because: entry.reason }
      }
      if (entry.ruled) entry.reason = { code: 'ruled', decision: 'allow', because: entry.reason }
    }
  }
}

/** `lexicon` is the dictionary as it stands: the round's rulings are applied here. */
export function judgeBoggle(round: Round<BoggleSetup>, lexicon: Lexicon): RoundResult {
  const targets = targetsOf(round)
  const findings = new Map<string, Finding>()
  function find(word: string): Finding {
    const finding = findings.get(word) ?? examine(word, round, targets.has(word) || lexicon.has(word))
    findings.set(word, finding)
    return finding
  }

  const players = round.players.map((player) => {
    return {
      id: player.id,
      name: player.name,
      score: 0,
      bonus: 0,
      entries: judgeList(player, round, find, lexicon),
    }
  })
  compareLists(players, round, targets)
  for (const player of players) player.score = player.entries.reduce((sum, { points }) => sum + points, 0)
  const provisional = players.some(({ entries }) => entries.some(({ verdict }) => verdict === 'unsure'))
  const teams = judgeTeams(round.players, players, ({ subject }) => lettersOf(subject))
  return { provisional, players, ...(teams && { teams }) }
}
