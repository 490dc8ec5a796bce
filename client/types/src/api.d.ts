/**
 * One of these names, or one that a later release adds.
 */
export type Open<Known extends string> = Known | (string & {});
export type RuleSetName = Open<"same_suit" | "any_suit" | "pysol" | "forty_thieves" | "diplomat">;
export type Grade = Open<"easy" | "medium" | "hard">;
export type GameStatus = "playing" | "stuck" | "won" | "resigned";
export type Pile = `pile_${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;
export type Source = Pile | "waste";
export type Target = Pile | "foundation";
export type Place = Source | "stock" | `foundation_${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7}`;
/**
 * A card is its face and a digit that tells twins apart, such as `7H2`.
 */
export type Game = {
    id: string;
    /**
     * The last that the server confirmed. Predicted moves do not raise it.
     */
    version: number;
    rules: RuleSetName;
    status: GameStatus;
    /**
     * Only moves that shuttle cards to and fro are left.
     */
    out_of_moves: boolean;
    /**
     * Ten, each bottom first.
     */
    piles: string[][];
    /**
     * Eight, Ace first: C, C, D, D, H, H, S, S.
     */
    foundations: string[][];
    /**
     * Bottom first.
     */
    waste: string[];
    /**
     * Next card first; null while any of it is secret.
     */
    stock: string[] | null;
    stock_count: number;
    redeals_left: number;
    /**
     * Each can be played as it is.
     */
    legal_moves: Move[];
    /**
     * Where a click on each card takes it.
     */
    clicks: ClickTarget[];
    /**
     * Whether a click moves a card.
     */
    autoplay: boolean;
    auto_complete: boolean;
    move_count: number;
    can_undo: boolean;
    can_redo: boolean;
    /**
     * Whether it counts as played.
     */
    begun: boolean;
    /**
     * Whether it was dealt for offline play.
     */
    open: boolean;
    assisted: boolean;
    /**
     * Whether statistics count it under `chosen`.
     */
    chosen: boolean;
    hints_used: number;
    undos_used: number;
    hints_allowed: boolean;
    /**
     * The time played up to the last move.
     */
    elapsed_ms: number;
    winnable: boolean;
    grade: Grade | null;
    daily: GameDaily | null;
    challenge: GameChallenge | null;
    commitment: string | null;
    /**
     * Null while the stock is secret.
     */
    deal: Deal | null;
    created_at: string;
    updated_at: string;
    expires_at: string;
};
export type ClickTarget = {
    card: string;
    source: Source;
    count: number;
    target: Target;
};
export type GameDaily = {
    date: string;
    ranked: boolean;
    closes_at: string;
};
export type GameChallenge = {
    id: string;
    ranked: boolean;
    closes_at: string;
    from_game: boolean;
};
export type Deal = {
    number: string | null;
    cards: string[];
    salt: string | null;
};
export type GameExport = {
    rules: RuleSetName;
    status: GameStatus;
    position: string;
};
export type GameList = {
    games: Game[];
    next: string | null;
};
export type CardMove = {
    type: "move";
    source: Source;
    target: Target;
    count: number;
};
export type Move = CardMove | {
    type: "draw";
} | {
    type: "redeal";
};
export type Command = Move | {
    type: "move";
    source: Source;
    target: Target;
    count?: number;
} | {
    type: "click";
    source: Source | "stock";
    count?: number;
} | {
    type: "undo" | "redo" | "restart" | "resign" | "hint";
} | {
    type: "rewind";
    move_count?: number;
} | {
    type: "settings";
    autoplay?: boolean;
    auto_complete?: boolean;
};
export type EventCause = "player" | "refill" | "auto_complete" | "undo" | "redo" | "restart" | "rewind";
/**
 * One movement of cards. `cards` is empty when they went into the stock.
 */
export type GameEvent = {
    cause: EventCause;
    source: Place;
    target: Place;
    count: number;
    cards: string[];
};
export type MoveResult = {
    game: Game;
    events: GameEvent[];
};
/**
 * The library itself sends `id` and the fields after it, when it uploads a game.
 */
export type NewGame = {
    rules?: RuleSetName;
    autoplay?: boolean;
    auto_complete?: boolean;
    winnable?: boolean;
    grade?: Grade;
    open?: boolean;
    deal_number?: string | number;
    cards?: string[];
    position?: string;
    id?: string;
    hints_used?: number;
    undos_used?: number;
};
export type RuleSet = {
    name: RuleSetName;
    description: string;
    default: boolean;
    runs_need_one_suit: boolean;
    refill: string;
    opening_draw: boolean;
    pile_count: number;
    builds_in_suit: boolean;
    runs_move: boolean;
    draw_size: number;
    redeals: number;
};
export type Verdict = Open<"winnable" | "likely" | "unwinnable" | "unknown">;
export type Reason = {
    code: string;
    text: string;
    card: string | null;
};
export type Hint = {
    id: string;
    status: "pending" | "done";
    verdict: Verdict | null;
    game_id: string;
    version: number;
    peek: boolean;
    move: Move | null;
    guess: boolean;
    reason: Reason | null;
    draws: number;
    moves_to_win: number | null;
    line: Move[] | null;
};
export type Analysis = {
    id: string;
    status: "pending" | "done";
    verdict: Verdict | null;
    game_id: string;
    version: number;
    last_winnable_version: number | null;
    last_winnable_move_count: number | null;
    losing_move: Move | null;
    rewind: Command | null;
};
export type PlayerSettings = {
    rules: RuleSetName;
    autoplay: boolean;
    auto_complete: boolean;
    winnable: boolean;
};
export type Player = {
    id: string;
    username: string | null;
    guest: boolean;
    has_password: boolean;
    issuer: string | null;
    external_id: string | null;
    created_at: string;
    settings: PlayerSettings;
};
export type Login = {
    token: string;
    player: Player;
};
export type Tally = {
    played: number;
    won: number;
    won_unassisted: number;
    won_without_help: number;
    current_streak: number;
    best_streak: number;
    streak_game_id: string | null;
    fewest_moves: number | null;
    best_time_ms: number | null;
    measured_wins: number;
    total_moves: number;
    total_time_ms: number;
};
export type Tallies = Tally & {
    by_rules: Record<string, Tally>;
};
export type DailyTally = {
    played: number;
    won: number;
    current_streak: number;
    best_streak: number;
};
export type Streak = Pick<Tally, "current_streak" | "best_streak" | "streak_game_id">;
export type Stats = Tallies & {
    chosen: Tallies;
    overall: Streak;
    daily: DailyTally;
};
export type CalendarDay = {
    date: string;
    rules: string;
    status: string;
    game_id: string | null;
    ranked: boolean;
};
export type Calendar = {
    from: string;
    to: string;
    days: CalendarDay[];
};
export type DailyResult = LeaderboardEntry & {
    date: string;
    rules: string;
};
export type PlayerExport = {
    player: Player;
    stats: Stats;
    daily_results: DailyResult[];
    challenges: {
        challenge: Challenge;
        result: ChallengeEntry | null;
    }[];
    games: {
        game: Game;
        log: string[];
    }[];
    next: string | null;
};
export type DailyDeal = {
    rules: string;
    ready: boolean;
    grade: string | null;
    winners: number;
    game_id: string | null;
    deal_number: string | null;
    par: number | null;
    par_line: string | null;
};
export type Daily = {
    date: string;
    next_at: string;
    closes_at: string;
    deals: DailyDeal[];
};
export type NewDailyGame = {
    rules?: RuleSetName;
    date?: string;
    autoplay?: boolean;
    auto_complete?: boolean;
    open?: boolean;
};
export type LeaderboardEntry = {
    rank: number;
    username: string;
    moves: number;
    time_ms: number;
    assisted: boolean;
    player_id?: string | null;
    external_id?: string | null;
    game_id?: string | null;
    disqualified?: boolean;
};
export type Leaderboard = {
    date: string;
    rules: string;
    closed: boolean;
    par: number | null;
    total: number;
    entries: LeaderboardEntry[];
    me: LeaderboardEntry | null;
    next: number | null;
};
export type NewChallenge = {
    rules?: RuleSetName;
    grade?: Grade;
    label?: string;
    opens_at?: string;
    closes_at?: string;
    accounts_only?: boolean;
    game_id?: string;
    deal_number?: string;
    cards?: string[];
};
export type MakerResult = {
    status: GameStatus;
    moves: number;
    time_ms: number;
    assisted: boolean;
};
export type ChallengeAttempt = {
    game_id: string;
    status: GameStatus;
};
export type Challenge = {
    id: string;
    label: string | null;
    rules: RuleSetName;
    grade: Grade | null;
    status: "upcoming" | "open" | "closed";
    opens_at: string;
    closes_at: string;
    expires_at: string;
    accounts_only: boolean;
    made_by_admin: boolean;
    maker_username: string | null;
    maker_has_seen_deal: boolean;
    maker_result: MakerResult | null;
    players: number;
    winners: number;
    attempt: ChallengeAttempt | null;
    deal: Deal | null;
    maker_id?: string | null;
};
export type ChallengeChange = {
    label?: string;
    opens_at?: string;
    closes_at?: string;
    end_now?: boolean;
};
export type MyChallenge = {
    challenge: Challenge;
    made_by_me: boolean;
    result: ChallengeEntry | null;
};
export type MyChallengeList = {
    challenges: MyChallenge[];
    next: string | null;
};
export type NewChallengeGame = {
    autoplay?: boolean;
    auto_complete?: boolean;
};
export type ChallengeEntry = Omit<LeaderboardEntry, "username"> & {
    username: string | null;
};
export type ChallengeLeaderboard = {
    challenge_id: string;
    rules: RuleSetName;
    closed: boolean;
    total: number;
    entries: ChallengeEntry[];
    me: ChallengeEntry | null;
    next: number | null;
};
export type Features = {
    passwords: boolean;
    renames: boolean;
    hints_allowed: boolean;
};
export type FieldError = {
    field: string;
    detail: string;
    reason?: string;
};
export type ProblemBody = {
    code: string;
    detail: string;
    status?: number;
    index?: number;
    card?: string;
    reason?: string;
    errors?: FieldError[];
    game?: Game;
    challenge_id?: string;
    player_gone?: boolean;
};
