/**
 * One of the library's own problems.
 *
 * @param {keyof typeof DETAILS} code
 * @param {number} [retryAfter]
 */
export function problem(code: keyof typeof DETAILS, retryAfter?: number): Problem;
/**
 * @param {string} field
 * @param {string} detail
 */
export function invalidField(field: string, detail: string): Problem;
export function playedElsewhere(detail?: string): Problem;
/** @param {string} detail */
export function invalidToken(detail: string): Problem;
/**
 * Whether the server has said no for good. After any other error a write may have applied.
 *
 * @param {unknown} error
 * @returns {error is Problem}
 */
export function isRefusal(error: unknown): error is Problem;
/**
 * Whether the service is away or failing, which `sync.state` calls offline.
 *
 * @param {unknown} error
 */
export function isOutage(error: unknown): boolean;
/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is Problem}
 */
export function hasCode(error: unknown, code: string): error is Problem;
/**
 * For `.catch`: turns a problem with this code into null, and lets any other error through.
 *
 * @param {string} code
 * @returns {(error: unknown) => null}
 */
export function nullIf(code: string): (error: unknown) => null;
/** @import { ProblemBody } from "./api.js" */
/** A refusal, by the server or by the library. Act on `code`, and show `message`. */
export class Problem extends Error {
    /**
     * @param {ProblemBody} body
     * @param {number} [retryAfter]
     */
    constructor(body: ProblemBody, retryAfter?: number);
    code: string;
    /** The HTTP status, or 0 if there is none. */
    status: number;
    /** The command at fault, counted from 0. */
    index: number | undefined;
    /** The card at fault. */
    card: string | undefined;
    /** Why a username is refused, such as `too_short` or `taken`. */
    reason: string | undefined;
    /** The seconds that the server asks the client to wait. */
    retryAfter: number;
    body: ProblemBody;
}
declare namespace DETAILS {
    let unreachable: string;
    let waiting: string;
    let no_game: string;
    let closed: string;
    let damaged: string;
}
import type { ProblemBody } from "./api.js";
export {};
