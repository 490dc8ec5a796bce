// The API's requests and answers. openapi.yaml describes each field, and a test compares the two.

/**
 * One of these names, or one that a later release adds.
 *
 * @template {string} Known
 * @typedef {Known | (string & {})} Open
 */
/** @typedef {Open<"same_suit" | "any_suit" | "pysol" | "forty_thieves" | "diplomat">} RuleSetName */
/** @typedef {Open<"easy" | "medium" | "hard">} Grade */
/** @typedef {"playing" | "stuck" | "won" | "resigned"} GameStatus */

/** @typedef {`pile_${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`} Pile */
/** @typedef {Pile | "waste"} Source */
/** @typedef {Pile | "foundation"} Target */
/** @typedef {Source | "stock" | `foundation_${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7}`} Place */

/**
 * A card is its face and a digit that tells twins apart, such as `7H2`.
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version The last that the server confirmed. Predicted moves do not raise it.
 * @property {RuleSetName} rules
 * @property {GameStatus} status
 * @property {boolean} out_of_moves Only moves that shuttle cards to and fro are left.
 * @property {string[][]} piles Ten, each bottom first.
 * @property {string[][]} foundations Eight, Ace first: C, C, D, D, H, H, S, S.
 * @property {string[]} waste Bottom first.
 * @property {string[] | null} stock Next card first; null while any of it is secret.
 * @property {number} stock_count
 * @property {number} redeals_left
 * @property {Move[]} legal_moves Each can be played as it is.
 * @property {ClickTarget[]} clicks Where a click on each card takes it.
 * @property {boolean} autoplay Whether a click moves a card.
 * @property {boolean} auto_complete
 * @property {number} move_count
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} begun Whether it counts as played.
 * @property {boolean} open Whether it was dealt for offline play.
 * @property {boolean} assisted
 * @property {boolean} chosen Whether statistics count it under `chosen`.
 * @property {number} hints_used
 * @property {number} undos_used
 * @property {boolean} hints_allowed
 * @property {number} elapsed_ms The time played up to the last move.
 * @property {boolean} winnable
 * @property {Grade | null} grade
 * @property {GameDaily | null} daily
 * @property {GameChallenge | null} challenge
 * @property {string | null} commitment
 * @property {Deal | null} deal Null while the stock is secret.
 * @property {string} created_at
 * @property {string} updated_at
 * @property {string} expires_at
 */
/** @typedef {{ card: string, source: Source, count: number, target: Target }} ClickTarget */
/** @typedef {{ date: string, ranked: boolean, closes_at: string }} GameDaily */
/**
 * @typedef {{ id: string, ranked: boolean, closes_at: string, from_game: boolean }} GameChallenge
 */
/** @typedef {{ number: string | null, cards: string[], salt: string | null }} Deal */
/** @typedef {{ rules: RuleSetName, status: GameStatus, position: string }} GameExport */
/** @typedef {{ games: Game[], next: string | null }} GameList */

/** @typedef {{ type: "move", source: Source, target: Target, count: number }} CardMove */
/** @typedef {CardMove | { type: "draw" } | { type: "redeal" }} Move */
/**
 * @typedef {Move
 *   | { type: "move", source: Source, target: Target, count?: number }
 *   | { type: "click", source: Source | "stock", count?: number }
 *   | { type: "undo" | "redo" | "restart" | "resign" | "hint" }
 *   | { type: "rewind", move_count?: number }
 *   | { type: "settings", autoplay?: boolean, auto_complete?: boolean }} Command
 */
/**
 * @typedef {"player" | "refill" | "auto_complete" | "undo" | "redo" | "restart" | "rewind"}
 *   EventCause
 */
/**
 * One movement of cards. `cards` is empty when they went into the stock.
 *
 * @typedef {{ cause: EventCause, source: Place, target: Place, count: number, cards: string[] }}
 *   GameEvent
 */
/** @typedef {{ game: Game, events: GameEvent[] }} MoveResult */

/**
 * The library itself sends `id` and the fields after it, when it uploads a game.
 *
 * @typedef {{ rules?: RuleSetName, autoplay?: boolean, auto_complete?: boolean, winnable?: boolean,
 *   grade?: Grade, open?: boolean, deal_number?: string | number, cards?: string[],
 *   position?: string, id?: string, hints_used?: number, undos_used?: number }}
 *   NewGame
 */
/**
 * @typedef {{ name: RuleSetName, description: string, default: boolean, runs_need_one_suit: boolean,
 *   refill: string, opening_draw: boolean, pile_count: number, builds_in_suit: boolean,
 *   runs_move: boolean, draw_size: number, redeals: number }} RuleSet
 */

/** @typedef {Open<"winnable" | "likely" | "unwinnable" | "unknown">} Verdict */
/** @typedef {{ code: string, text: string, card: string | null }} Reason */
/**
 * @typedef {{ id: string, status: "pending" | "done", verdict: Verdict | null, game_id: string,
 *   version: number, peek: boolean, move: Move | null, guess: boolean, reason: Reason | null,
 *   draws: number, moves_to_win: number | null, line: Move[] | null }} Hint
 */
/**
 * @typedef {{ id: string, status: "pending" | "done", verdict: Verdict | null, game_id: string,
 *   version: number, last_winnable_version: number | null,
 *   last_winnable_move_count: number | null, losing_move: Move | null, rewind: Command | null }}
 *   Analysis
 */

/**
 * @typedef {{ rules: RuleSetName, autoplay: boolean, auto_complete: boolean, winnable: boolean }}
 *   PlayerSettings
 */
/**
 * @typedef {{ id: string, username: string | null, guest: boolean, has_password: boolean,
 *   issuer: string | null, external_id: string | null, created_at: string,
 *   settings: PlayerSettings }} Player
 */
/** @typedef {{ token: string, player: Player }} Login */
/**
 * @typedef {{ played: number, won: number, won_unassisted: number, won_without_help: number,
 *   current_streak: number, best_streak: number, streak_game_id: string | null,
 *   fewest_moves: number | null, best_time_ms: number | null, measured_wins: number,
 *   total_moves: number, total_time_ms: number }} Tally
 */
/** @typedef {Tally & { by_rules: Record<string, Tally> }} Tallies */
/**
 * @typedef {{ played: number, won: number, current_streak: number, best_streak: number }}
 *   DailyTally
 */
/** @typedef {Pick<Tally, "current_streak" | "best_streak" | "streak_game_id">} Streak */
/** @typedef {Tallies & { chosen: Tallies, overall: Streak, daily: DailyTally }} Stats */
/**
 * @typedef {{ date: string, rules: string, status: string, game_id: string | null,
 *   ranked: boolean }} CalendarDay
 */
/** @typedef {{ from: string, to: string, days: CalendarDay[] }} Calendar */
/** @typedef {LeaderboardEntry & { date: string, rules: string }} DailyResult */
/**
 * @typedef {{ player: Player, stats: Stats, daily_results: DailyResult[],
 *   challenges: { challenge: Challenge, result: ChallengeEntry | null }[],
 *   games: { game: Game, log: string[] }[], next: string | null }} PlayerExport
 */

/**
 * @typedef {{ rules: string, ready: boolean, grade: string | null, winners: number,
 *   game_id: string | null, deal_number: string | null, par: number | null,
 *   par_line: string | null }} DailyDeal
 */
/** @typedef {{ date: string, next_at: string, closes_at: string, deals: DailyDeal[] }} Daily */
/**
 * @typedef {{ rules?: RuleSetName, date?: string, autoplay?: boolean, auto_complete?: boolean,
 *   open?: boolean }} NewDailyGame
 */
/**
 * @typedef {{ rank: number, username: string, moves: number, time_ms: number, assisted: boolean,
 *   player_id?: string | null, external_id?: string | null, game_id?: string | null,
 *   disqualified?: boolean }} LeaderboardEntry
 */
/**
 * @typedef {{ date: string, rules: string, closed: boolean, par: number | null, total: number,
 *   entries: LeaderboardEntry[], me: LeaderboardEntry | null, next: number | null }} Leaderboard
 */

/**
 * @typedef {{ rules?: RuleSetName, grade?: Grade, label?: string, opens_at?: string,
 *   closes_at?: string, accounts_only?: boolean, game_id?: string, deal_number?: string,
 *   cards?: string[] }} NewChallenge
 */
/** @typedef {{ status: GameStatus, moves: number, time_ms: number, assisted: boolean }} MakerResult */
/** @typedef {{ game_id: string, status: GameStatus }} ChallengeAttempt */
/**
 * @typedef {{ id: string, label: string | null, rules: RuleSetName, grade: Grade | null,
 *   status: "upcoming" | "open" | "closed", opens_at: string, closes_at: string, expires_at: string,
 *   accounts_only: boolean, made_by_admin: boolean, maker_username: string | null,
 *   maker_has_seen_deal: boolean, maker_result: MakerResult | null, players: number,
 *   winners: number, attempt: ChallengeAttempt | null, deal: Deal | null,
 *   maker_id?: string | null }} Challenge
 */
/**
 * @typedef {{ label?: string, opens_at?: string, closes_at?: string, end_now?: boolean }}
 *   ChallengeChange
 */
/** @typedef {{ challenge: Challenge, made_by_me: boolean, result: ChallengeEntry | null }} MyChallenge */
/** @typedef {{ challenges: MyChallenge[], next: string | null }} MyChallengeList */
/** @typedef {{ autoplay?: boolean, auto_complete?: boolean }} NewChallengeGame */
/** @typedef {Omit<LeaderboardEntry, "username"> & { username: string | null }} ChallengeEntry */
/**
 * @typedef {{ challenge_id: string, rules: RuleSetName, closed: boolean, total: number,
 *   entries: ChallengeEntry[], me: ChallengeEntry | null, next: number | null }}
 *   ChallengeLeaderboard
 */

/** @typedef {{ passwords: boolean, renames: boolean, hints_allowed: boolean }} Features */

/** @typedef {{ field: string, detail: string, reason?: string }} FieldError */
/**
 * @typedef {{ code: string, detail: string, status?: number, index?: number, card?: string,
 *   reason?: string, errors?: FieldError[], game?: Game, challenge_id?: string,
 *   player_gone?: boolean }} ProblemBody
 */

export {};
