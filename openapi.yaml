info:
  description: 'The backend for Little Forty, a two-deck solitaire. `/v1` only grows: ignore fields that
    you do not know, and expect new values in strings such as `code`. Text is read in any letter case.
    Answers that count against a rate limit carry `RateLimit-Limit`, `RateLimit-Remaining` and `RateLimit-Reset`.'
  title: Little Forty
  version: 2.0.0
servers:
- url: /
paths:
  /v1/games:
    post:
      operationId: createGame
      tags:
      - Games
      summary: Deal a game
      description: A game made with a token is that player's. Any other belongs to whoever knows its id.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              winnable:
                value:
                  winnable: true
              numbered:
                value:
                  rules: pysol
                  deal_number: '1234'
              offline:
                value:
                  grade: hard
                  open: true
      security:
      - {}
      - token: []
      responses:
        '201':
          description: The new game.
          headers:
            Location:
              description: Where to read it.
              schema:
                type: string
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{id}:
    get:
      operationId: getGame
      tags:
      - Games
      summary: Read a game
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      - in: header
        name: If-None-Match
        description: An earlier answer's ETag.
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: The game.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '304':
          description: '`If-None-Match` holds its ETag.'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: deleteGame
      tags:
      - Games
      summary: Delete a game
      description: Statistics and leaderboard entries stay. An unfinished game that has begun, or is a
        ranked attempt, is resigned first.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '204':
          description: Deleted.
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateGameSettings
      tags:
      - Games
      summary: Change a game's settings
      description: This makes a new version. Turning Auto complete on may finish the game, hence the events.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameSettings'
            examples:
              no_autoplay:
                value:
                  autoplay: false
      security:
      - {}
      - token: []
      responses:
        '200':
          description: The game with its new settings.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResult'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{id}/moves:
    post:
      operationId: playMoves
      tags:
      - Games
      summary: Play moves
      description: The commands apply all or none, and make one new version. An illegal one is refused
        with the rule that it breaks and its `index`.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Moves'
            examples:
              draw:
                value:
                  version: 0
                  moves:
                  - type: draw
              drag:
                value:
                  moves:
                  - type: move
                    source: pile_0
                    target: pile_4
                    count: 2
              click:
                value:
                  moves:
                  - type: click
                    source: waste
              offline:
                value:
                  version: 0
                  log: d d undo
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Every command applied.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResult'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{id}/log:
    get:
      operationId: getGameLog
      tags:
      - Games
      summary: Read a game's move log
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: since
        description: The version that the client has; entries start with the next.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: Page size.
        schema:
          type: integer
          default: 500
          minimum: 1
          maximum: 1000
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: A page of the log.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Log'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{id}/history:
    get:
      operationId: getGameHistory
      tags:
      - Games
      summary: Read the moves that led to a game's position
      description: It shows only cards that the player has seen, so it works while the deal is secret.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: version
        description: An earlier version to read it at.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: The moves that have not been undone.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{id}/export:
    get:
      operationId: exportGame
      tags:
      - Games
      summary: Export a game as a position line
      description: Refused with `deal_secret` for as long as the game's `deal` is null.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: The deal and the moves that stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameExport'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/rules:
    get:
      operationId: listRuleSets
      tags:
      - Games
      summary: List the rule sets
      security: []
      responses:
        '200':
          description: The rule sets.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleSetList'
  /v1/games/{id}/hints:
    post:
      operationId: createHint
      tags:
      - Solver
      summary: Ask for a hint
      description: This marks the game as assisted. Following hints ends in a win or an honest stop. The
        whole line of a daily deal or a challenge is refused until it closes, except for a fair hint while
        some card is unseen.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: 'Seconds to wait for the result. If absent: 2 for POST, 0 for GET.'
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
        required: false
      - in: query
        name: line
        description: Add the whole winning line.
        schema:
          type: boolean
          default: false
        required: false
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewHint'
            examples:
              current:
                value: {}
              fair:
                value:
                  peek: false
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '202':
          description: 'Pending: read `Location` for the result.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
            Location:
              description: Where to read it.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/hints/{id}:
    get:
      operationId: getHint
      tags:
      - Solver
      summary: Read a hint
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: 'Seconds to wait for the result. If absent: 2 for POST, 0 for GET.'
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
        required: false
      - in: query
        name: line
        description: Add the whole winning line.
        schema:
          type: boolean
          default: false
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Done or still pending.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{id}/analyses:
    post:
      operationId: createAnalysis
      tags:
      - Solver
      summary: Ask whether a game can still be won, and where it was lost
      description: This marks an unfinished game as assisted.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: 'Seconds to wait for the result. If absent: 2 for POST, 0 for GET.'
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
        required: false
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Question'
            examples:
              current:
                value: {}
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '202':
          description: 'Pending: read `Location` for the result.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
            Location:
              description: Where to read it.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/analyses/{id}:
    get:
      operationId: getAnalysis
      tags:
      - Solver
      summary: Read an analysis
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: 'Seconds to wait for the result. If absent: 2 for POST, 0 for GET.'
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Done or still pending.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/solves:
    post:
      operationId: createSolve
      tags:
      - Solver
      summary: Solve a deal or a position, without a game
      parameters:
      - in: query
        name: wait
        description: 'Seconds to wait for the result. If absent: 2 for POST, 0 for GET.'
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
        required: false
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSolve'
            examples:
              numbered:
                value:
                  deal_number: '1234'
              position:
                value:
                  position: 1234 d d
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solve'
        '202':
          description: 'Pending: read `Location` for the result.'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
            Location:
              description: Where to read it.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solve'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/solves/{id}:
    get:
      operationId: getSolve
      tags:
      - Solver
      summary: Read a solve
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: wait
        description: 'Seconds to wait for the result. If absent: 2 for POST, 0 for GET.'
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Done or still pending.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solve'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/players:
    post:
      operationId: createPlayer
      tags:
      - Players
      summary: Make a guest, or register
      description: A guest who registers, sending their token, keeps their games and statistics. The guest's
        token ends, so use the new one.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            examples:
              guest:
                value: {}
              account:
                value:
                  username: player_one
                  password: two decks, ten piles
      security:
      - {}
      - token: []
      responses:
        '201':
          description: The player, logged in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/tokens:
    post:
      operationId: logIn
      tags:
      - Players
      summary: Log in
      description: With a password, or with an ID token from a provider that the operator lists. The first
        login through a provider makes an account, or turns the guest whose token is sent along into one.
        Otherwise that guest's games and statistics join the account's. The guest's token ends.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
            examples:
              account:
                value:
                  username: player_one
                  password: two decks, ten piles
              provider:
                value:
                  id_token: HEADER.CLAIMS.SIGNATURE
      security:
      - {}
      - token: []
      responses:
        '201':
          description: A new token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/tokens/current:
    delete:
      operationId: logOut
      tags:
      - Players
      summary: Log out
      description: Only the token that is sent ends. A guest has no other way back in. With the admin
        key, all of the player's tokens end.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '204':
          description: Logged out.
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me:
    get:
      operationId: getMe
      tags:
      - Players
      summary: Read my profile and settings
      parameters:
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: deleteMe
      tags:
      - Players
      summary: Delete me, with my games, statistics, leaderboard entries and logins
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '204':
          description: Deleted.
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateMe
      tags:
      - Players
      summary: Change my username
      description: It needs an account. Every leaderboard shows the new name, and the old one comes free.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
            examples:
              rename:
                value:
                  username: player_two
      security:
      - token: []
      responses:
        '200':
          description: The player, under the new name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/guests:
    post:
      operationId: mergeGuest
      tags:
      - Players
      summary: Take over a guest's games and statistics
      description: For an app that got the player's token without sending the guest's along. The guest's
        token ends.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Guest'
            examples:
              guest:
                value:
                  guest_token: GUEST.TOKEN
      security:
      - token: []
      responses:
        '204':
          description: The guest is no more, or that token was no guest's.
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/settings:
    patch:
      operationId: updateMySettings
      tags:
      - Players
      summary: Change the settings that my new games start from
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerSettingsChange'
            examples:
              winnable:
                value:
                  rules: any_suit
                  winnable: true
      security:
      - token: []
      responses:
        '200':
          description: The player, with the new settings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/password:
    put:
      operationId: changeMyPassword
      tags:
      - Players
      summary: Change my password
      description: Every other login ends.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
            examples:
              change:
                value:
                  current_password: two decks, ten piles
                  new_password: four passes
      security:
      - token: []
      responses:
        '204':
          description: Changed.
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/games:
    get:
      operationId: listMyGames
      tags:
      - Players
      summary: List my games
      parameters:
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: Page size.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: finished
        description: Only the games that are over, or only those that can be resumed.
        schema:
          type: boolean
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '200':
          description: A page of games. It can be short and still have a `next`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/stats:
    get:
      operationId: getMyStats
      tags:
      - Players
      summary: Read my statistics
      parameters:
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '200':
          description: Statistics.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/export:
    get:
      operationId: exportMyData
      tags:
      - Players
      summary: Export my data
      parameters:
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '200':
          description: All that is stored about the player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/daily:
    get:
      operationId: getToday
      tags:
      - Daily
      summary: Read today's daily deals
      parameters:
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: Today.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/daily/games:
    post:
      operationId: createDailyGame
      tags:
      - Daily
      summary: Start or resume my daily game
      description: It needs an account. Each player has one ranked attempt for each day and rule set.
        A day that has closed can be played any number of times, unranked.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDailyGame'
            examples:
              today:
                value: {}
              other_rules:
                value:
                  rules: any_suit
      security:
      - token: []
      responses:
        '200':
          description: The caller's ranked attempt from earlier, as it stands.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: A new game. Its clock starts now.
          headers:
            Location:
              description: Where to read it.
              schema:
                type: string
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/daily/{date}:
    get:
      operationId: getDay
      tags:
      - Daily
      summary: Read a day's daily deals
      parameters:
      - in: path
        name: date
        description: YYYY-MM-DD in UTC, or `today`.
        schema:
          type: string
        required: true
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: The day.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/daily/{date}/leaderboard:
    get:
      operationId: getLeaderboard
      tags:
      - Daily
      summary: Read a day's leaderboard
      parameters:
      - in: path
        name: date
        description: YYYY-MM-DD in UTC, or `today`.
        schema:
          type: string
        required: true
      - in: query
        name: limit
        description: Page size.
        schema:
          type: integer
          default: 25
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: offset
        description: How many entries to skip.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: around
        description: The page around the caller, in place of `offset`. One of `me`.
        schema:
          $ref: '#/components/schemas/Around'
        required: false
      - in: query
        name: disqualified
        description: 'For the admin key: the disqualified entries, in place of the others.'
        schema:
          type: boolean
        required: false
      - in: query
        name: rules
        description: If absent, `same_suit`. One of `same_suit`, `any_suit`, `pysol`, `forty_thieves`,
          `diplomat`.
        schema:
          $ref: '#/components/schemas/RuleSetName'
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: A page of the leaderboard.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/calendar:
    get:
      operationId: getMyCalendar
      tags:
      - Daily
      summary: Read my calendar of daily deals
      parameters:
      - in: query
        name: from
        description: If absent, 30 days before `to`. At most 366 days in all. As YYYY-MM-DD.
        schema:
          type: string
          examples:
          - '2027-01-31'
        required: false
      - in: query
        name: to
        description: If absent, today. As YYYY-MM-DD.
        schema:
          type: string
          examples:
          - '2027-01-31'
        required: false
      - in: query
        name: rules
        description: If absent, every rule set. One of `same_suit`, `any_suit`, `pysol`, `forty_thieves`,
          `diplomat`.
        schema:
          $ref: '#/components/schemas/RuleSetName'
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '200':
          description: How each day went.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/challenges:
    post:
      operationId: createChallenge
      tags:
      - Challenges
      summary: Make a challenge
      description: Any player can, a guest too, and so can the admin key. Send its `id` to those who may
        play.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallenge'
            examples:
              cup:
                value:
                  label: Weekend cup
                  grade: hard
                  accounts_only: true
              friend:
                value:
                  game_id: k3v9Qm1xT0aZ7uYbN5cR2w
      security:
      - token: []
      responses:
        '201':
          description: The new challenge.
          headers:
            Location:
              description: Where to read it.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/challenges/{id}:
    get:
      operationId: getChallenge
      tags:
      - Challenges
      summary: Read a challenge, with my attempt
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateChallenge
      tags:
      - Challenges
      summary: Correct a challenge's label, move its times, or end it
      description: For its maker and the admin key. Attempts in progress follow the new close. A closed
        challenge never reopens, so only its label can still change.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChallengeChange'
            examples:
              correct:
                value:
                  label: Weekend cup
              end:
                value:
                  end_now: true
      security:
      - token: []
      responses:
        '200':
          description: The challenge, as changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: cancelChallenge
      tags:
      - Challenges
      summary: Cancel a challenge that has not closed
      description: For its maker and the admin key. It is then 404, and its leaderboard is gone. Attempts
        in progress can be played on, and no later win is ranked.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '204':
          description: Cancelled.
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/challenges:
    get:
      operationId: listMyChallenges
      tags:
      - Challenges
      summary: List the challenges that I made or entered, with how I did
      parameters:
      - in: query
        name: status
        description: Only those in this state. One of `upcoming`, `open`, `closed`.
        schema:
          $ref: '#/components/schemas/ChallengeStatus'
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: Page size.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - token: []
      responses:
        '200':
          description: A page. It can be short and still have a `next`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyChallengeList'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/challenges/{id}/games:
    post:
      operationId: createChallengeGame
      tags:
      - Challenges
      summary: Start or resume my one attempt at a challenge
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallengeGame'
            examples:
              start:
                value: {}
      security:
      - token: []
      responses:
        '200':
          description: The caller's attempt from earlier, as it stands.
          headers:
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '201':
          description: A new game. Its clock starts now.
          headers:
            Location:
              description: Where to read it.
              schema:
                type: string
            ETag:
              description: For `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/challenges/{id}/leaderboard:
    get:
      operationId: getChallengeLeaderboard
      tags:
      - Challenges
      summary: Read a challenge's leaderboard
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: query
        name: limit
        description: Page size.
        schema:
          type: integer
          default: 25
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: offset
        description: How many entries to skip.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: around
        description: The page around the caller, in place of `offset`. One of `me`.
        schema:
          $ref: '#/components/schemas/Around'
        required: false
      - in: query
        name: disqualified
        description: 'For the admin key: the disqualified entries, in place of the others.'
        schema:
          type: boolean
        required: false
      - in: header
        name: Act-As
        description: 'With the admin key as the token: the id of the player to act as.'
        schema:
          type: string
      security:
      - {}
      - token: []
      responses:
        '200':
          description: A page of the leaderboard.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeLeaderboard'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/tokens:
    post:
      operationId: createPlayerToken
      tags:
      - Admin
      summary: Log in a user of your app
      description: The first call for an id makes the account. A guest who is brought along becomes that
        account, or joins it if it exists.
      parameters:
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdminLogin'
            examples:
              user:
                value:
                  external_id: user-4711
                  username: player_one
      security:
      - token: []
      responses:
        '201':
          description: A token for the app to use.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Login'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/players:
    get:
      operationId: findPlayers
      tags:
      - Admin
      summary: Find a player by username or external id
      parameters:
      - in: query
        name: username
        description: 2 to 32 letters or digits of any script, with `_`, `-` or `.`. Case does not matter.
        schema:
          type: string
          examples:
          - player_one
          minLength: 1
          maxLength: 256
        required: false
      - in: query
        name: external_id
        description: The id from your backend or, with `issuer`, an ID token's `sub`.
        schema:
          type: string
          minLength: 1
          maxLength: 255
          examples:
          - user-4711
        required: false
      - in: query
        name: issuer
        description: The provider, as the settings list it.
        schema:
          type: string
          pattern: \S{1,255}\Z
        required: false
      security:
      - token: []
      responses:
        '200':
          description: The search's result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPlayerList'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/players/{id}:
    get:
      operationId: getPlayer
      tags:
      - Admin
      summary: Read a player
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPlayer'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updatePlayer
      tags:
      - Admin
      summary: Rename a player, set their password, or hide or suspend them
      description: A new password ends all their logins. A new name, and hiding, reach every leaderboard.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdminPlayerChange'
            examples:
              hide:
                value:
                  hidden: true
              reset:
                value:
                  password: a temporary password
      security:
      - token: []
      responses:
        '200':
          description: The player, as changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPlayer'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/games/{id}:
    get:
      operationId: getAnyGame
      tags:
      - Admin
      summary: Read any game, and whose it is
      description: With no `Act-As`, the admin key also reads any game's log, history and export.
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminGame'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/challenges:
    get:
      operationId: listChallenges
      tags:
      - Admin
      summary: List all challenges
      parameters:
      - in: query
        name: status
        description: Only those in this state. One of `upcoming`, `open`, `closed`.
        schema:
          $ref: '#/components/schemas/ChallengeStatus'
        required: false
      - in: query
        name: cursor
        description: The last page's `next`.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: Page size.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: maker
        description: Only those of the player with this id, or of `admin`.
        schema:
          type: string
        required: false
      security:
      - token: []
      responses:
        '200':
          description: A page. It can be short and still have a `next`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeList'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/challenges/{id}/entries/{player_id}:
    patch:
      operationId: updateChallengeEntry
      tags:
      - Admin
      summary: Disqualify a player's entry in a challenge, or take that back
      parameters:
      - in: path
        name: id
        description: As an earlier answer gave it.
        schema:
          type: string
        required: true
      - in: path
        name: player_id
        description: As the entry gives it.
        schema:
          type: string
        required: true
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryChange'
            examples:
              disqualify:
                value:
                  disqualified: true
      security:
      - token: []
      responses:
        '200':
          description: The entry, as changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeEntry'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/daily/{date}/entries/{player_id}:
    patch:
      operationId: updateDailyEntry
      tags:
      - Admin
      summary: Disqualify a player's entry on a day's leaderboard, or take that back
      parameters:
      - in: path
        name: date
        description: YYYY-MM-DD in UTC, or `today`.
        schema:
          type: string
        required: true
      - in: path
        name: player_id
        description: As the entry gives it.
        schema:
          type: string
        required: true
      - in: query
        name: rules
        description: If absent, `same_suit`. One of `same_suit`, `any_suit`, `pysol`, `forty_thieves`,
          `diplomat`.
        schema:
          $ref: '#/components/schemas/RuleSetName'
        required: false
      - in: header
        name: Idempotency-Key
        description: 'A new random UUID for each request. The same key and body again gives the first
          answer and changes nothing: for a move, within the game''s next 1,000 versions; for a new game
          or challenge, within a day; else within ten minutes. Without a token, whoever repeats the key
          gets that answer, so keep it as secret as the game or guest that it made. A token is given again
          only while it is valid, and only for a key of 32 or more characters, 8 of them different and
          none 8 times in a row. Otherwise the answer has a new one.'
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryChange'
            examples:
              disqualify:
                value:
                  disqualified: true
      security:
      - token: []
      responses:
        '200':
          description: The entry, as changed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeEntry'
        '400':
          $ref: '#/components/responses/Malformed'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Unsupported'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/activity:
    get:
      operationId: getActivity
      tags:
      - Admin
      summary: Count each day's players and games
      parameters:
      - in: query
        name: from
        description: If absent, 30 days before `to`. At most 366 days in all. As YYYY-MM-DD.
        schema:
          type: string
          examples:
          - '2027-01-31'
        required: false
      - in: query
        name: to
        description: If absent, today. As YYYY-MM-DD.
        schema:
          type: string
          examples:
          - '2027-01-31'
        required: false
      security:
      - token: []
      responses:
        '200':
          description: Each day's counts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Activity'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/admin/events:
    get:
      operationId: listEvents
      tags:
      - Admin
      summary: Read the feed of finished games, closed boards, and merged and deleted players
      description: Each event comes at least once. Store `next` together with what you make of a page.
      parameters:
      - in: query
        name: cursor
        description: The last page's `next`. If empty, the oldest event that is kept.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: Page size.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Seconds to wait, if there is no event yet.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 20.0
        required: false
      security:
      - token: []
      responses:
        '200':
          description: The events after the cursor.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '410':
          $ref: '#/components/responses/Gone'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/features:
    get:
      operationId: getFeatures
      tags:
      - Service
      summary: Read which features are turned on
      security: []
      responses:
        '200':
          description: Each one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Features'
  /healthz:
    get:
      operationId: getHealth
      tags:
      - Service
      summary: Check that the process lives
      security: []
      responses:
        '200':
          description: It does.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: getReadiness
      tags:
      - Service
      summary: Check that the store answers
      security: []
      responses:
        '200':
          description: It does.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
        '503':
          $ref: '#/components/responses/Unavailable'
tags:
- name: Games
  description: Deal a game and play it. No token is needed.
- name: Solver
  description: Hints, analyses and solves. Workers answer them through a queue.
- name: Players
  description: Guests and accounts, with their settings, games and statistics.
- name: Daily
  description: One proved deal for each UTC date and rule set, with a leaderboard.
- name: Challenges
  description: One secret deal that is proved winnable, one attempt each, and a leaderboard.
- name: Admin
  description: 'These need the admin key as the bearer token. With the header `Act-As: PLAYER_ID`, that
    key also calls any other route as that player.'
- name: Service
  description: What is turned on, and probes for load balancers.
openapi: 3.1.0
components:
  schemas:
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: Its path in the request.
          examples:
          - moves.0.source
        detail:
          type: string
          description: What is wrong with it.
        reason:
          type: string
          description: 'Why a username is refused: `too_short`, `too_long`, `invalid_characters`, `mixed_scripts`,
            `mixed_directions`, `misplaced_joiner`, `not_allowed`, `taken`.'
          examples:
          - too_short
      required:
      - detail
      - field
    Command:
      type: object
      properties:
        type:
          type: string
          description: What to do. One of `move`, `click`, `draw`, `redeal`, `undo`, `redo`, `restart`,
            `resign`, `hint`, `rewind`, `settings`.
          examples:
          - move
          - click
          - draw
          - redeal
          - undo
          - redo
          - restart
          - resign
          - hint
          - rewind
          - settings
        source:
          type: string
          description: Where the cards lie; `stock` only for a click. One of `pile_0`, `pile_1`, `pile_2`,
            `pile_3`, `pile_4`, `pile_5`, `pile_6`, `pile_7`, `pile_8`, `pile_9`, `waste`, `stock`.
          examples:
          - pile_0
          - pile_1
          - pile_2
          - pile_3
          - pile_4
          - pile_5
          - pile_6
          - pile_7
          - pile_8
          - pile_9
          - waste
          - stock
        target:
          type: string
          description: Where they go. One of `pile_0`, `pile_1`, `pile_2`, `pile_3`, `pile_4`, `pile_5`,
            `pile_6`, `pile_7`, `pile_8`, `pile_9`, `foundation`.
          examples:
          - pile_0
          - pile_1
          - pile_2
          - pile_3
          - pile_4
          - pile_5
          - pile_6
          - pile_7
          - pile_8
          - pile_9
          - foundation
        count:
          type: integer
          minimum: 1
          maximum: 104
          description: How many cards, from the top; 1 if absent.
        move_count:
          type: integer
          minimum: 0
          maximum: 20000
          description: 'For `rewind`: undo until this many moves are left. Without it, the game goes back
            to the last position that is known to be winnable.'
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
      required:
      - type
      description: '`move` needs `source` and `target`, `click` needs `source`, and `settings` both switches.


        `hint` reports a hint or an analysis that the client gave by itself, and moves no card.'
    ClickTarget:
      type: object
      properties:
        card:
          type: string
          description: The card clicked.
          examples:
          - TS1
        source:
          type: string
          description: '`waste` or `pile_0` to `pile_9`.'
        count:
          type: integer
          description: How many cards move.
        target:
          type: string
          description: '`foundation` or `pile_0` to `pile_9`.'
      required:
      - card
      - count
      - source
      - target
      description: Where a click on a card would take it, with the cards above it.
    GameDaily:
      type: object
      properties:
        date:
          type: string
          description: The UTC date of the deal.
          examples:
          - '2027-01-31'
          format: date
        ranked:
          type: boolean
          description: Whether this is the player's one ranked attempt.
        closes_at:
          type: string
          description: A win after this is not ranked. The deal is secret until then.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
      required:
      - closes_at
      - date
      - ranked
    GameChallenge:
      type: object
      properties:
        id:
          type: string
          description: The challenge's.
        ranked:
          type: boolean
          description: False only if a login brought two attempts together, and the other counts.
        closes_at:
          type: string
          description: A win after this is not ranked. The deal is secret until then.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        from_game:
          type: boolean
          description: Whether it was made from a game. Statistics then count it under `chosen`.
      required:
      - closes_at
      - from_game
      - id
      - ranked
    Deal:
      type: object
      properties:
        number:
          type:
          - string
          - 'null'
          description: Null if the client gave the cards.
          examples:
          - '1234'
        cards:
          type: array
          description: '104 faces: each pile bottom to top, then the stock.'
          items:
            type: string
        salt:
          type:
          - string
          - 'null'
          description: What opens the game's `commitment`, if it has one.
      required:
      - cards
      - number
      - salt
    Game:
      type: object
      properties:
        id:
          type: string
          description: Unguessable. Whoever knows the id of a game made without a token can play it.
        version:
          type: integer
          description: Rises by one with every accepted request.
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        status:
          type: string
          description: '`playing`, `stuck`, `won` or `resigned`.'
          examples:
          - playing
        piles:
          type: array
          description: Ten, each bottom first. Those past `pile_count` are empty.
          items:
            type: array
            items:
              type: string
              examples:
              - TS1
        foundations:
          type: array
          description: 'Eight, Ace first: C, C, D, D, H, H, S, S.'
          items:
            type: array
            items:
              type: string
              examples:
              - TS1
        waste:
          type: array
          description: Bottom first. Only the last card plays.
          items:
            type: string
            examples:
            - TS1
        stock_count:
          type: integer
          description: The cards left to draw in this pass.
        stock:
          type:
          - array
          - 'null'
          description: Next card first. Null until a redeal is made or `deal` shown.
          items:
            type: string
            examples:
            - TS1
        redeals_left:
          type: integer
          description: From the rule set's `redeals` down to 0.
        legal_moves:
          type: array
          description: Every move, draw or redeal. Each can be posted as it is.
          items:
            $ref: '#/components/schemas/Command'
        clicks:
          type: array
          description: One for each card that a click would move with Autoplay on.
          items:
            $ref: '#/components/schemas/ClickTarget'
        out_of_moves:
          type: boolean
          description: Whether cards can only shuttle, whatever is drawn. It counts as no help.
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether the game plays itself once it cannot be lost.
        move_count:
          type: integer
          description: The moves from the opening to here, Auto complete's included.
        can_undo:
          type: boolean
          description: Whether `undo` is legal.
        can_redo:
          type: boolean
          description: Whether `redo` is legal.
        begun:
          type: boolean
          description: 'Whether it counts as played: from its first move on, even after a restart.'
        elapsed_ms:
          type: integer
          description: The time played up to this version, as statistics count it.
          format: int64
        chosen:
          type: boolean
          description: Whether statistics count it under `chosen`.
        hints_used:
          type: integer
          description: How many versions a hint or an analysis was asked for, plus `hint` commands.
        hints_allowed:
          type: boolean
          description: False if hints and analyses need the admin key.
        undos_used:
          type: integer
          description: Each undo, rewind and restart counts one.
        open:
          type: boolean
          description: Whether it was dealt with `open`.
        assisted:
          type: boolean
          description: After a hint, analysis, undo, rewind or restart, or a batch that turned secret
            cards and then failed; or with an open deal.
        winnable:
          type: boolean
          description: Whether the deal was proved winnable beforehand. False does not mean lost.
        grade:
          type:
          - string
          - 'null'
          description: '`easy`, `medium` or `hard`, for a winnable deal.'
        daily:
          description: Null unless the deal is a daily one.
          anyOf:
          - $ref: '#/components/schemas/GameDaily'
          - type: 'null'
        challenge:
          description: Null unless it is an attempt at one.
          anyOf:
          - $ref: '#/components/schemas/GameChallenge'
          - type: 'null'
        commitment:
          type:
          - string
          - 'null'
          description: 'For a secret deal: SHA-256 of the salt, `:` and the cards.'
        deal:
          description: Null while the stock is secret.
          anyOf:
          - $ref: '#/components/schemas/Deal'
          - type: 'null'
        created_at:
          type: string
          description: When it was dealt.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        updated_at:
          type: string
          description: When this version was made.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        expires_at:
          type: string
          description: When it is deleted, unless it is played before.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
      required:
      - assisted
      - auto_complete
      - autoplay
      - begun
      - can_redo
      - can_undo
      - challenge
      - chosen
      - clicks
      - commitment
      - created_at
      - daily
      - deal
      - elapsed_ms
      - expires_at
      - foundations
      - grade
      - hints_allowed
      - hints_used
      - id
      - legal_moves
      - move_count
      - open
      - out_of_moves
      - piles
      - redeals_left
      - rules
      - status
      - stock
      - stock_count
      - undos_used
      - updated_at
      - version
      - waste
      - winnable
      description: A card is its face and `1` or `2`, which tells twins apart and never changes.
      examples:
      - id: k3v9Qm1xT0aZ7uYbN5cR2w
        version: 0
        rules: same_suit
        status: playing
        piles:
        - - 3D1
          - AS1
          - KD1
          - 7D1
        - - 5H1
          - 8C1
          - 2H1
          - 9S1
        - - JC1
          - 6C1
          - TD1
          - 8H1
        - - KH1
          - 6H1
          - 8S1
          - JH1
        - - 5S1
          - TC1
          - AC1
          - 4D1
        - - 5H2
          - 8D1
          - 7C1
          - 2D1
        - - KC1
          - 4C1
          - 2H2
          - 6H2
        - - KC2
          - JS1
          - AD1
          - TH1
        - - 8D2
          - QC1
          - 9H1
          - 8C2
        - - JD1
          - 4H1
          - 8S2
          - 2S1
        foundations:
        - []
        - []
        - []
        - []
        - []
        - []
        - []
        - []
        waste: []
        stock_count: 64
        stock: null
        redeals_left: 3
        legal_moves:
        - type: move
          source: pile_0
          target: pile_2
          count: 1
        - type: move
          source: pile_0
          target: pile_8
          count: 1
        - type: move
          source: pile_1
          target: pile_7
          count: 1
        - type: move
          source: pile_2
          target: pile_1
          count: 1
        - type: move
          source: pile_6
          target: pile_0
          count: 1
        - type: move
          source: pile_7
          target: pile_3
          count: 1
        - type: move
          source: pile_8
          target: pile_1
          count: 1
        - type: draw
        clicks:
        - card: 7D1
          source: pile_0
          count: 1
          target: pile_2
        - card: 9S1
          source: pile_1
          count: 1
          target: pile_7
        - card: 8H1
          source: pile_2
          count: 1
          target: pile_1
        - card: 6H2
          source: pile_6
          count: 1
          target: pile_0
        - card: TH1
          source: pile_7
          count: 1
          target: pile_3
        - card: 8C2
          source: pile_8
          count: 1
          target: pile_1
        out_of_moves: false
        autoplay: true
        auto_complete: true
        move_count: 0
        can_undo: false
        can_redo: false
        begun: false
        elapsed_ms: 0
        chosen: false
        hints_used: 0
        hints_allowed: true
        undos_used: 0
        open: false
        assisted: false
        winnable: false
        grade: null
        daily: null
        challenge: null
        commitment: 4b94a1c973a740673ae3f32c67029958ace12c7b8e110a98c346269f25fc9495
        deal: null
        created_at: '2027-01-31T18:04:05Z'
        updated_at: '2027-01-31T18:04:05Z'
        expires_at: '2027-03-02T18:04:05Z'
    Problem:
      type: object
      properties:
        type:
          type: string
          description: Always `about:blank`; `code` tells problems apart.
          examples:
          - about:blank
        title:
          type: string
          description: The name of the status.
          examples:
          - Unprocessable Entity
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: Stable. New ones may be added.
          examples:
          - run_not_same_suit
        detail:
          type: string
          description: For a player to read.
          examples:
          - Cards move together only if they share a suit.
        index:
          type: integer
          description: The command at fault, counted from 0.
        card:
          type: string
          description: The card at fault in an illegal move.
          examples:
          - TS1
        reason:
          type: string
          description: 'Why a username is refused: `too_short`, `too_long`, `invalid_characters`, `mixed_scripts`,
            `mixed_directions`, `misplaced_joiner`, `not_allowed`, `taken`.'
          examples:
          - too_short
        errors:
          type: array
          description: The bad fields.
          items:
            $ref: '#/components/schemas/FieldError'
        game:
          description: 'With `version_conflict`: as it stands.'
          $ref: '#/components/schemas/Game'
        challenge_id:
          type: string
          description: 'With `deal_in_use`, for its maker or the admin: the other challenge.'
        player_gone:
          type: boolean
          description: 'With `invalid_token`: its player has been deleted, or is not known.'
      required:
      - code
      - detail
      - status
      - title
      - type
      description: RFC 9457.
    RuleSetName:
      type: string
      enum:
      - same_suit
      - any_suit
      - pysol
      - forty_thieves
      - diplomat
    Grade:
      type: string
      enum:
      - easy
      - medium
      - hard
    NewGame:
      type: object
      properties:
        deal_number:
          type: string
          description: 'From 1 to 10^20 - 1: the same cards as PySolFC''s game.'
          examples:
          - '1234'
        cards:
          type: array
          description: 'The 104 cards: pile 0 bottom to top, the other piles, then the stock.'
          items:
            type: string
        position:
          type: string
          description: 104 cards or a deal number, then the moves played.
          examples:
          - 1234 d d
        rules:
          $ref: '#/components/schemas/RuleSetName'
          description: The rule set. One of `same_suit`, `any_suit`, `pysol`, `forty_thieves`, `diplomat`.
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
        winnable:
          type: boolean
          description: Deal one whose winning line is known.
        grade:
          $ref: '#/components/schemas/Grade'
          description: Deal a winnable one of this grade. One of `easy`, `medium`, `hard`.
        open:
          type: boolean
          description: Show the whole deal from the start, for play without a network.
        id:
          type: string
          description: 'For a game that was played on a device: 21 random characters of base64url, and
            then a digit, `_` or `-`. Sent again, it finds the same game. It needs a token and a deal.
            An id that differs from another only in its last character makes a copy of that game, and
            of a game and its copies only one win counts.'
        hints_used:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'For a copy: the original''s.'
        undos_used:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'For a copy: the original''s.'
      description: 'Give at most one of `winnable` or `grade`, `deal_number`, `cards` and `position`.


        Where a setting is absent, the player''s saved one applies.'
    CommandType:
      type: string
      enum:
      - move
      - click
      - draw
      - redeal
      - undo
      - redo
      - restart
      - resign
      - hint
      - rewind
      - settings
    CommandSource:
      type: string
      enum:
      - pile_0
      - pile_1
      - pile_2
      - pile_3
      - pile_4
      - pile_5
      - pile_6
      - pile_7
      - pile_8
      - pile_9
      - waste
      - stock
    CommandTarget:
      type: string
      enum:
      - pile_0
      - pile_1
      - pile_2
      - pile_3
      - pile_4
      - pile_5
      - pile_6
      - pile_7
      - pile_8
      - pile_9
      - foundation
    NewCommand:
      type: object
      properties:
        type:
          $ref: '#/components/schemas/CommandType'
          description: What to do. One of `move`, `click`, `draw`, `redeal`, `undo`, `redo`, `restart`,
            `resign`, `hint`, `rewind`, `settings`.
        source:
          $ref: '#/components/schemas/CommandSource'
          description: Where the cards lie; `stock` only for a click. One of `pile_0`, `pile_1`, `pile_2`,
            `pile_3`, `pile_4`, `pile_5`, `pile_6`, `pile_7`, `pile_8`, `pile_9`, `waste`, `stock`.
        target:
          $ref: '#/components/schemas/CommandTarget'
          description: Where they go. One of `pile_0`, `pile_1`, `pile_2`, `pile_3`, `pile_4`, `pile_5`,
            `pile_6`, `pile_7`, `pile_8`, `pile_9`, `foundation`.
        count:
          type: integer
          minimum: 1
          maximum: 104
          description: How many cards, from the top; 1 if absent.
        move_count:
          type: integer
          minimum: 0
          maximum: 20000
          description: 'For `rewind`: undo until this many moves are left. Without it, the game goes back
            to the last position that is known to be winnable.'
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
      required:
      - type
      description: A Command that the client writes itself. No answer has one, so its sets can be closed.
    Moves:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The version that the client has. Any other is refused with 409.
        moves:
          type: array
          minItems: 1
          maxItems: 2000
          description: The commands, in order. One from an answer fits here as it is.
          items:
            $ref: '#/components/schemas/Command'
        commands:
          type: array
          minItems: 1
          maxItems: 2000
          description: The same as `moves`, typed so that a compiler catches a wrong name.
          items:
            $ref: '#/components/schemas/NewCommand'
        log:
          type: string
          description: A game played offline, in move notation. Auto complete waits until its end.
          examples:
          - d d undo
        elapsed_ms:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The whole time spent playing this game so far. Statistics use it in place of the
            server's clock, except for a ranked game. For a secret deal, it is cut down to the time since
            the deal.
      description: Give one of `moves`, `commands` and `log`. All of it applies, or none.
    Event:
      type: object
      properties:
        cause:
          type: string
          description: '`player`, `refill`, `auto_complete`, `undo`, `redo`, `restart` or `rewind`.'
        source:
          type: string
          description: '`stock`, `waste`, `pile_0` to `pile_9`, or `foundation_0` to `foundation_7`.'
        target:
          type: string
          description: As `source`.
        count:
          type: integer
          description: How many cards moved.
        cards:
          type: array
          description: As they now lie, top last. Empty when they went into the stock.
          items:
            type: string
            examples:
            - TS1
      required:
      - cards
      - cause
      - count
      - source
      - target
      description: One movement of cards.
    MoveResult:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          description: Every movement of cards, in order.
          items:
            $ref: '#/components/schemas/Event'
      required:
      - events
      - game
    GameSettings:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The version that the client has. Any other is refused with 409.
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
      description: The settings to change. The others stay.
    LogEntry:
      type: object
      properties:
        version:
          type: integer
          description: The version that these commands made.
        at:
          type: string
          description: When they were accepted.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        moves:
          type: array
          description: A click appears as the move that it meant. An upload that went on after Auto complete
            could have won also has the `settings` commands that held it back.
          items:
            $ref: '#/components/schemas/Command'
        notation:
          type: string
          description: The commands that were sent, to post as a `log`.
          examples:
          - d 37x2
      required:
      - at
      - moves
      - notation
      - version
    Log:
      type: object
      properties:
        version:
          type: integer
          description: The game's current version.
        entries:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/LogEntry'
        next:
          type:
          - integer
          - 'null'
          description: The `since` of the next page; null on the last.
      required:
      - entries
      - next
      - version
    History:
      type: object
      properties:
        version:
          type: integer
          description: The version that it was read at.
        events:
          type: array
          description: From the opening on. Each move has one with the cause `player`, then any of its
            `refill`.
          items:
            $ref: '#/components/schemas/Event'
      required:
      - events
      - version
    GameExport:
      type: object
      properties:
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        status:
          type: string
          description: As in the Game.
          examples:
          - won
        position:
          type: string
          description: One line that `little-forty solve` reads, and that can start a game.
      required:
      - position
      - rules
      - status
    RuleSet:
      type: object
      properties:
        name:
          type: string
          description: What `rules` takes.
          examples:
          - same_suit
        description:
          type: string
          description: For a player to read.
        default:
          type: boolean
          description: Whether it applies when none is named.
        runs_need_one_suit:
          type: boolean
          description: Whether cards move together only in one suit.
        refill:
          type: string
          description: 'What an emptied pile takes: `nothing`, `waste_else_stock`, `waste_else_draw`.'
        opening_draw:
          type: boolean
          description: Whether the game starts with one draw made.
        pile_count:
          type: integer
          description: How many of a Game's ten `piles` are in use. The others take no card.
        builds_in_suit:
          type: boolean
          description: Whether a card goes only on the next higher card of its own suit.
        runs_move:
          type: boolean
          description: Whether several cards can move together.
        draw_size:
          type: integer
          description: How many cards a draw turns.
        redeals:
          type: integer
          description: How often the waste can be turned over.
      required:
      - builds_in_suit
      - default
      - description
      - draw_size
      - name
      - opening_draw
      - pile_count
      - redeals
      - refill
      - runs_move
      - runs_need_one_suit
    RuleSetList:
      type: object
      properties:
        rules:
          type: array
          description: Every rule set.
          items:
            $ref: '#/components/schemas/RuleSet'
      required:
      - rules
    NewHint:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The version that the client has. Any other is refused with 409.
        peek:
          type: boolean
          description: False for a fair hint, which looks at no unseen card, but follows up the move of
            a hint that did. True if absent.
    Reason:
      type: object
      properties:
        code:
          type: string
          description: Stable. New ones may be added.
          examples:
          - frees_card
        card:
          type:
          - string
          - 'null'
          description: The card that `text` names, if any.
          examples:
          - 2C1
        text:
          type: string
          description: For a player to read.
          examples:
          - Frees the Two of Clubs.
      required:
      - card
      - code
      - text
    Hint:
      type: object
      properties:
        id:
          type: string
          description: To read it by, for ten minutes or until its game ends. As secret as a game's id.
        status:
          type: string
          description: '`pending` or `done`.'
          examples:
          - done
        verdict:
          type:
          - string
          - 'null'
          description: '`winnable`: a line was found and replayed. `unwinnable`: the search was exhaustive.
            `likely`: a fair hint''s move wins on a guess at the unseen cards. `unknown`: its budget or
            time ran out. Null while pending.'
          examples:
          - winnable
        game_id:
          type: string
          description: The game.
        version:
          type: integer
          description: The version that the hint is for.
        move:
          description: Null while pending, and when there is none to give.
          anyOf:
          - $ref: '#/components/schemas/Command'
          - type: 'null'
        peek:
          type: boolean
          description: False if a fair hint was asked for.
        guess:
          type: boolean
          description: Whether `move` is only a best guess.
        reason:
          description: Null while pending.
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: 'null'
        draws:
          type: integer
          description: When `move` is a draw, how many to make in a row; else 0.
        moves_to_win:
          type:
          - integer
          - 'null'
          description: The moves that the player still makes, `move` included; null unless winnable.
        line:
          type:
          - array
          - 'null'
          description: 'With `?line=true`: the moves to the win or, if `likely`, to the next unseen card.'
          items:
            $ref: '#/components/schemas/Command'
      required:
      - draws
      - game_id
      - guess
      - id
      - line
      - move
      - moves_to_win
      - peek
      - reason
      - status
      - verdict
      - version
    Question:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The version that the client has. Any other is refused with 409.
    Analysis:
      type: object
      properties:
        id:
          type: string
          description: To read it by, for ten minutes or until its game ends. As secret as a game's id.
        status:
          type: string
          description: '`pending` or `done`.'
          examples:
          - done
        verdict:
          type:
          - string
          - 'null'
          description: '`winnable`: a line was found and replayed. `unwinnable`: the search was exhaustive.
            `likely`: a fair hint''s move wins on a guess at the unseen cards. `unknown`: its budget or
            time ran out. Null while pending.'
          examples:
          - winnable
        game_id:
          type: string
          description: The game.
        version:
          type: integer
          description: The version that `verdict` is for.
        last_winnable_version:
          type:
          - integer
          - 'null'
          description: The last version on the way here proved winnable.
        last_winnable_move_count:
          type:
          - integer
          - 'null'
          description: The most moves that leave it proved winnable.
        losing_move:
          description: The move after those, if proved to lose.
          anyOf:
          - $ref: '#/components/schemas/Command'
          - type: 'null'
        rewind:
          description: Post it to go back to the last winnable position.
          anyOf:
          - $ref: '#/components/schemas/Command'
          - type: 'null'
      required:
      - game_id
      - id
      - last_winnable_move_count
      - last_winnable_version
      - losing_move
      - rewind
      - status
      - verdict
      - version
    NewSolve:
      type: object
      properties:
        deal_number:
          type: string
          description: 'From 1 to 10^20 - 1: the same cards as PySolFC''s game.'
          examples:
          - '1234'
        cards:
          type: array
          description: 'The 104 cards: pile 0 bottom to top, the other piles, then the stock.'
          items:
            type: string
        position:
          type: string
          description: 104 cards or a deal number, then the moves played.
          examples:
          - 1234 d d
        rules:
          $ref: '#/components/schemas/RuleSetName'
          description: The rule set. One of `same_suit`, `any_suit`, `pysol`, `forty_thieves`, `diplomat`.
        max_positions:
          type: integer
          minimum: 1
          maximum: 100000000
          description: 'The budget: 1,000,000 if absent. The operator caps it.'
        first:
          type: boolean
          description: Stop at the first winning line, unshortened.
      description: Give one of `deal_number`, `cards` and `position`.
    Solve:
      type: object
      properties:
        id:
          type: string
          description: To read it by, for ten minutes or until its game ends. As secret as a game's id.
        status:
          type: string
          description: '`pending` or `done`.'
          examples:
          - done
        verdict:
          type:
          - string
          - 'null'
          description: '`winnable`: a line was found and replayed. `unwinnable`: the search was exhaustive.
            `likely`: a fair hint''s move wins on a guess at the unseen cards. `unknown`: its budget or
            time ran out. Null while pending.'
          examples:
          - winnable
        moves:
          type: array
          description: Empty unless winnable. They run to the last card home, so a game takes them all
            only with Auto complete off.
          items:
            $ref: '#/components/schemas/Command'
        notation:
          type: string
          description: The same moves as text, which any game takes as its `log`.
          examples:
          - d 37x4 wf
        positions:
          type: integer
          description: How many positions the search generated.
        seconds:
          type: number
          description: How long it took.
      required:
      - id
      - moves
      - notation
      - positions
      - seconds
      - status
      - verdict
    NewPlayer:
      type: object
      properties:
        username:
          type: string
          description: 2 to 32 letters or digits of any script, with `_`, `-` or `.`. Case does not matter.
          examples:
          - player_one
          minLength: 1
          maxLength: 256
        password:
          type: string
          minLength: 8
          maxLength: 256
          format: password
          examples:
          - two decks, ten piles
      description: Both fields for an account, or neither for a guest.
    PlayerSettings:
      type: object
      properties:
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
        winnable:
          type: boolean
          description: Whether new deals are proved winnable.
      required:
      - auto_complete
      - autoplay
      - rules
      - winnable
      description: What a new game starts from where its request is silent.
    Player:
      type: object
      properties:
        id:
          type: string
          description: It stays the same when a guest registers.
        username:
          type:
          - string
          - 'null'
          description: Null for a guest. Show it as text, never as markup.
        guest:
          type: boolean
          description: Whether the player has no account.
        has_password:
          type: boolean
          description: Whether the account can be logged in to with a password.
        issuer:
          type:
          - string
          - 'null'
          description: The provider that the account logs in through, if any.
        external_id:
          type:
          - string
          - 'null'
          description: The player's id at that provider, or in the app's backend.
        created_at:
          type: string
          description: When the player was made.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        settings:
          $ref: '#/components/schemas/PlayerSettings'
      required:
      - created_at
      - external_id
      - guest
      - has_password
      - id
      - issuer
      - settings
      - username
    Login:
      type: object
      properties:
        token:
          type: string
          description: 'Send it as `Authorization: Bearer`. It cannot be read again.'
        player:
          $ref: '#/components/schemas/Player'
      required:
      - player
      - token
    Credentials:
      type: object
      properties:
        username:
          type: string
          description: 2 to 32 letters or digits of any script, with `_`, `-` or `.`. Case does not matter.
            With `id_token`, it names a new account; if absent, one is made up.
          examples:
          - player_one
          minLength: 1
          maxLength: 256
        password:
          type: string
          minLength: 1
          maxLength: 256
          format: password
          examples:
          - two decks, ten piles
        id_token:
          type: string
          pattern: '[!-~]{1,16384}\Z'
          description: An OpenID Connect ID token.
        nonce:
          type: string
          minLength: 1
          maxLength: 256
          description: If given, the ID token's `nonce` must be this or its SHA-256 in hex.
      description: Give `username` and `password`, or `id_token`.
    PlayerChange:
      type: object
      properties:
        username:
          type: string
          description: 2 to 32 letters or digits of any script, with `_`, `-` or `.`. Case does not matter.
          examples:
          - player_one
          minLength: 1
          maxLength: 256
      required:
      - username
    Guest:
      type: object
      properties:
        guest_token:
          type: string
          minLength: 1
          maxLength: 256
          description: A guest to bring along. Any other token is ignored.
      required:
      - guest_token
    PlayerSettingsChange:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleSetName'
          description: The rule set. One of `same_suit`, `any_suit`, `pysol`, `forty_thieves`, `diplomat`.
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
        winnable:
          type: boolean
          description: Whether new deals are proved winnable.
      description: The settings to change. The others stay.
    PasswordChange:
      type: object
      properties:
        current_password:
          type: string
          minLength: 1
          maxLength: 256
          format: password
          examples:
          - two decks, ten piles
        new_password:
          type: string
          minLength: 8
          maxLength: 256
          format: password
          examples:
          - two decks, ten piles
      required:
      - current_password
      - new_password
    GameList:
      type: object
      properties:
        games:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/Game'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - games
      - next
    Tally:
      type: object
      properties:
        played:
          type: integer
          description: Games with at least one move, or resigned.
        won:
          type: integer
          description: Games won.
        won_unassisted:
          type: integer
          description: Games won that were not `assisted`.
        won_without_help:
          type: integer
          description: Games won with no hint and no undo, open deals included.
        streak_game_id:
          type:
          - string
          - 'null'
          description: The last unfinished game. Beginning another ends the streak.
        current_streak:
          type: integer
          description: Wins in a row. Resigning, or leaving a game for another, ends it.
        best_streak:
          type: integer
          description: The longest streak.
        fewest_moves:
          type:
          - integer
          - 'null'
          description: In a win.
        best_time_ms:
          type:
          - integer
          - 'null'
          description: The least `elapsed_ms` of a win.
          format: int64
        measured_wins:
          type: integer
          description: The wins in the two totals. Divide by it for an average.
        total_moves:
          type: integer
          description: The sum of those wins' `move_count`.
          format: int64
        total_time_ms:
          type: integer
          description: The sum of their `elapsed_ms`.
          format: int64
      required:
      - best_streak
      - best_time_ms
      - current_streak
      - fewest_moves
      - measured_wins
      - played
      - streak_game_id
      - total_moves
      - total_time_ms
      - won
      - won_unassisted
      - won_without_help
    Tallies:
      type: object
      properties:
        played:
          type: integer
          description: Games with at least one move, or resigned.
        won:
          type: integer
          description: Games won.
        won_unassisted:
          type: integer
          description: Games won that were not `assisted`.
        won_without_help:
          type: integer
          description: Games won with no hint and no undo, open deals included.
        streak_game_id:
          type:
          - string
          - 'null'
          description: The last unfinished game. Beginning another ends the streak.
        current_streak:
          type: integer
          description: Wins in a row. Resigning, or leaving a game for another, ends it.
        best_streak:
          type: integer
          description: The longest streak.
        fewest_moves:
          type:
          - integer
          - 'null'
          description: In a win.
        best_time_ms:
          type:
          - integer
          - 'null'
          description: The least `elapsed_ms` of a win.
          format: int64
        measured_wins:
          type: integer
          description: The wins in the two totals. Divide by it for an average.
        total_moves:
          type: integer
          description: The sum of those wins' `move_count`.
          format: int64
        total_time_ms:
          type: integer
          description: The sum of their `elapsed_ms`.
          format: int64
        by_rules:
          type: object
          description: The same for each rule set, by its name.
          additionalProperties:
            $ref: '#/components/schemas/Tally'
      required:
      - best_streak
      - best_time_ms
      - by_rules
      - current_streak
      - fewest_moves
      - measured_wins
      - played
      - streak_game_id
      - total_moves
      - total_time_ms
      - won
      - won_unassisted
      - won_without_help
    DailyTally:
      type: object
      properties:
        played:
          type: integer
          description: Ranked attempts begun.
        won:
          type: integer
          description: Ranked attempts won in time.
        current_streak:
          type: integer
          description: Days in a row with such a win, until one can no longer be won.
        best_streak:
          type: integer
          description: The longest such run of days.
      required:
      - best_streak
      - current_streak
      - played
      - won
    Streak:
      type: object
      properties:
        streak_game_id:
          type:
          - string
          - 'null'
          description: The last unfinished game. Beginning another ends the streak.
        current_streak:
          type: integer
          description: Wins in a row. Resigning, or leaving a game for another, ends it.
        best_streak:
          type: integer
          description: The longest streak.
      required:
      - best_streak
      - current_streak
      - streak_game_id
    Stats:
      type: object
      properties:
        played:
          type: integer
          description: Games with at least one move, or resigned.
        won:
          type: integer
          description: Games won.
        won_unassisted:
          type: integer
          description: Games won that were not `assisted`.
        won_without_help:
          type: integer
          description: Games won with no hint and no undo, open deals included.
        streak_game_id:
          type:
          - string
          - 'null'
          description: The last unfinished game. Beginning another ends the streak.
        current_streak:
          type: integer
          description: Wins in a row. Resigning, or leaving a game for another, ends it.
        best_streak:
          type: integer
          description: The longest streak.
        fewest_moves:
          type:
          - integer
          - 'null'
          description: In a win.
        best_time_ms:
          type:
          - integer
          - 'null'
          description: The least `elapsed_ms` of a win.
          format: int64
        measured_wins:
          type: integer
          description: The wins in the two totals. Divide by it for an average.
        total_moves:
          type: integer
          description: The sum of those wins' `move_count`.
          format: int64
        total_time_ms:
          type: integer
          description: The sum of their `elapsed_ms`.
          format: int64
        by_rules:
          type: object
          description: The same for each rule set, by its name.
          additionalProperties:
            $ref: '#/components/schemas/Tally'
        chosen:
          description: Deals that a client chose or had seen, and past days' deals.
          $ref: '#/components/schemas/Tallies'
        daily:
          $ref: '#/components/schemas/DailyTally'
        overall:
          description: One streak through all games, whoever chose their deals.
          $ref: '#/components/schemas/Streak'
      required:
      - best_streak
      - best_time_ms
      - by_rules
      - chosen
      - current_streak
      - daily
      - fewest_moves
      - measured_wins
      - overall
      - played
      - streak_game_id
      - total_moves
      - total_time_ms
      - won
      - won_unassisted
      - won_without_help
      description: The top level counts the games that the service dealt.
    DailyResult:
      type: object
      properties:
        rank:
          type: integer
          description: 'From 1: unassisted wins first, then by moves, then by time.'
        username:
          type: string
          description: Show it as text, never as markup.
        moves:
          type: integer
          description: The game's `move_count`.
        time_ms:
          type: integer
          description: From the deal to the win, by the server's clock.
          format: int64
        assisted:
          type: boolean
          description: Whether a hint, analysis, undo or restart was used.
        player_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. The player's id.
        external_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. Their id in your app, or at their provider.
        game_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. The game, whose log that key can read for as long as the
            entry stands.
        disqualified:
          type: boolean
          description: Present, and true, only if the admin has taken the entry off the board.
        date:
          type: string
          description: The day.
          examples:
          - '2027-01-31'
          format: date
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
      required:
      - assisted
      - date
      - moves
      - rank
      - rules
      - time_ms
      - username
    MakerResult:
      type: object
      properties:
        status:
          type: string
          description: '`won` or `resigned`.'
          examples:
          - won
        moves:
          type: integer
          description: The game's `move_count`.
        time_ms:
          type: integer
          description: Its `elapsed_ms`, which the maker's client may have reported.
          format: int64
        assisted:
          type: boolean
          description: As in the Game.
      required:
      - assisted
      - moves
      - status
      - time_ms
    ChallengeAttempt:
      type: object
      properties:
        game_id:
          type: string
          description: The game may have been deleted, or after the close have expired.
        status:
          type: string
          description: '`playing`, `won` or `resigned`.'
          examples:
          - playing
      required:
      - game_id
      - status
    Challenge:
      type: object
      properties:
        id:
          type: string
          description: Unguessable. Whoever knows it can read the challenge and play it.
        label:
          type:
          - string
          - 'null'
          description: The maker's own words. Show it as text, never as markup.
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        grade:
          type:
          - string
          - 'null'
          description: '`easy`, `medium` or `hard`, if the deal has been graded.'
        status:
          type: string
          description: '`upcoming`, `open` or `closed`.'
          examples:
          - open
        opens_at:
          type: string
          description: When attempts can begin.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        closes_at:
          type: string
          description: When the leaderboard is final, and the deal is shown.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        expires_at:
          type: string
          description: When the challenge is deleted.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        accounts_only:
          type: boolean
          description: Whether guests are refused.
        made_by_admin:
          type: boolean
          description: Whether the admin key made it, acting as no player.
        maker_username:
          type:
          - string
          - 'null'
          description: Null unless an account made it. Show it as text.
        maker_has_seen_deal:
          type: boolean
          description: Whether it was made from a game, a deal number or cards.
        maker_result:
          description: Of the finished game that it was made from.
          anyOf:
          - $ref: '#/components/schemas/MakerResult'
          - type: 'null'
        players:
          type: integer
          description: How many have begun an attempt.
        winners:
          type: integer
          description: The entries on its leaderboard.
        attempt:
          description: The caller's own.
          anyOf:
          - $ref: '#/components/schemas/ChallengeAttempt'
          - type: 'null'
        deal:
          description: Null until the challenge closes.
          anyOf:
          - $ref: '#/components/schemas/Deal'
          - type: 'null'
        maker_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. The id of the player who made it.
      required:
      - accounts_only
      - attempt
      - closes_at
      - deal
      - expires_at
      - grade
      - id
      - label
      - made_by_admin
      - maker_has_seen_deal
      - maker_result
      - maker_username
      - opens_at
      - players
      - rules
      - status
      - winners
    ChallengeEntry:
      type: object
      properties:
        rank:
          type: integer
          description: 'From 1: unassisted wins first, then by moves, then by time.'
        username:
          type:
          - string
          - 'null'
          description: Null for a guest. Show it as text, never as markup.
        moves:
          type: integer
          description: The game's `move_count`.
        time_ms:
          type: integer
          description: From the deal to the win, by the server's clock.
          format: int64
        assisted:
          type: boolean
          description: Whether a hint, analysis, undo or restart was used.
        player_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. The player's id.
        external_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. Their id in your app, or at their provider.
        game_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. The game, whose log that key can read for as long as the
            entry stands.
        disqualified:
          type: boolean
          description: Present, and true, only if the admin has taken the entry off the board.
      required:
      - assisted
      - moves
      - rank
      - time_ms
      - username
    ExportedChallenge:
      type: object
      properties:
        challenge:
          $ref: '#/components/schemas/Challenge'
        result:
          description: The player's leaderboard entry.
          anyOf:
          - $ref: '#/components/schemas/ChallengeEntry'
          - type: 'null'
      required:
      - challenge
      - result
    ExportedGame:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        log:
          type: array
          description: The commands of each version, in move notation.
          items:
            type: string
      required:
      - game
      - log
    PlayerExport:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        stats:
          $ref: '#/components/schemas/Stats'
        daily_results:
          type: array
          description: The player's daily wins, oldest first.
          items:
            $ref: '#/components/schemas/DailyResult'
        challenges:
          type: array
          description: Those that the player has made or attempted.
          items:
            $ref: '#/components/schemas/ExportedChallenge'
        games:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/ExportedGame'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - challenges
      - daily_results
      - games
      - next
      - player
      - stats
      description: 'Each of the three lists goes on in the next page, with up to 100 items in each.


        A page of long games has fewer, so read on until `next` is null.'
    DailyDeal:
      type: object
      properties:
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        ready:
          type: boolean
          description: Whether the deal has been proved.
        grade:
          type:
          - string
          - 'null'
          description: '`easy`, `medium` or `hard`.'
        par:
          type:
          - integer
          - 'null'
          description: The fewest moves that a long search won the deal in, seeing the stock. Null until
            found.
        par_line:
          type:
          - string
          - 'null'
          description: Those moves in notation. Null until the day closes.
        winners:
          type: integer
          description: The entries on its leaderboard.
        game_id:
          type:
          - string
          - 'null'
          description: The caller's ranked attempt, if there is one.
        deal_number:
          type:
          - string
          - 'null'
          description: Null until the day closes.
      required:
      - deal_number
      - game_id
      - grade
      - par
      - par_line
      - ready
      - rules
      - winners
    Daily:
      type: object
      properties:
        date:
          type: string
          description: In UTC, the same all over the world.
          examples:
          - '2027-01-31'
          format: date
        next_at:
          type: string
          description: When the next day's deal begins.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        closes_at:
          type: string
          description: When the leaderboard is final.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        deals:
          type: array
          description: One for each rule set.
          items:
            $ref: '#/components/schemas/DailyDeal'
      required:
      - closes_at
      - date
      - deals
      - next_at
    NewDailyGame:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleSetName'
          description: If absent, the player's saved rule set. One of `same_suit`, `any_suit`, `pysol`,
            `forty_thieves`, `diplomat`.
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
        date:
          type: string
          description: A past day, to play its deal unranked.
          format: date
        open:
          type: boolean
          description: Show the whole deal of a closed day. A ranked attempt stays secret.
    Around:
      type: string
      enum:
      - me
    LeaderboardEntry:
      type: object
      properties:
        rank:
          type: integer
          description: 'From 1: unassisted wins first, then by moves, then by time.'
        username:
          type: string
          description: Show it as text, never as markup.
        moves:
          type: integer
          description: The game's `move_count`.
        time_ms:
          type: integer
          description: From the deal to the win, by the server's clock.
          format: int64
        assisted:
          type: boolean
          description: Whether a hint, analysis, undo or restart was used.
        player_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. The player's id.
        external_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. Their id in your app, or at their provider.
        game_id:
          type:
          - string
          - 'null'
          description: Only for the admin key. The game, whose log that key can read for as long as the
            entry stands.
        disqualified:
          type: boolean
          description: Present, and true, only if the admin has taken the entry off the board.
      required:
      - assisted
      - moves
      - rank
      - time_ms
      - username
    Leaderboard:
      type: object
      properties:
        date:
          type: string
          description: The day.
          examples:
          - '2027-01-31'
          format: date
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        closed:
          type: boolean
          description: Whether no more wins can enter.
        par:
          type:
          - integer
          - 'null'
          description: The fewest moves that a long search won the deal in, seeing the stock. Null until
            found.
        total:
          type: integer
          description: The entries on all pages.
        entries:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
        me:
          description: The caller's entry, on whichever page it is.
          anyOf:
          - $ref: '#/components/schemas/LeaderboardEntry'
          - type: 'null'
        next:
          type:
          - integer
          - 'null'
          description: The `offset` of the next page; null on the last.
      required:
      - closed
      - date
      - entries
      - me
      - next
      - par
      - rules
      - total
    CalendarDay:
      type: object
      properties:
        date:
          type: string
          description: The day.
          examples:
          - '2027-01-31'
          format: date
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        status:
          type: string
          description: '`unplayed`, `playing`, `won` or `resigned`.'
          examples:
          - won
        game_id:
          type:
          - string
          - 'null'
          description: Null if unplayed. The game may have expired.
        ranked:
          type: boolean
          description: Whether it is the ranked attempt, and was played before the day closed.
      required:
      - date
      - game_id
      - ranked
      - rules
      - status
      description: Of several games on one deal, a win is shown, else the ranked game, else the latest.
    Calendar:
      type: object
      properties:
        from:
          type: string
          description: The first day asked for.
          examples:
          - '2027-01-31'
          format: date
        to:
          type: string
          description: The last day asked for.
          examples:
          - '2027-01-31'
          format: date
        days:
          type: array
          description: One for each deal up to today, oldest first.
          items:
            $ref: '#/components/schemas/CalendarDay'
      required:
      - days
      - from
      - to
    NewChallenge:
      type: object
      properties:
        deal_number:
          type: string
          description: 'From 1 to 10^20 - 1: the same cards as PySolFC''s game.'
          examples:
          - '1234'
        cards:
          type: array
          description: 'The 104 cards: pile 0 bottom to top, the other piles, then the stock.'
          items:
            type: string
        rules:
          $ref: '#/components/schemas/RuleSetName'
          description: If absent, that of `game_id`, or the player's saved rule set. One of `same_suit`,
            `any_suit`, `pysol`, `forty_thieves`, `diplomat`.
        grade:
          $ref: '#/components/schemas/Grade'
          description: The grade of a new deal. One of `easy`, `medium`, `hard`.
        label:
          type: string
          description: Any text.
          examples:
          - Weekend cup
          maxLength: 100
        opens_at:
          type: string
          description: When attempts can begin; if absent, at once. Within 366 days of now. Without an
            offset or a zone it is in UTC.
          format: date-time
        closes_at:
          type: string
          description: When the leaderboard is final; if absent, after 7 days. Within 366 days of now.
            Without an offset or a zone it is in UTC.
          format: date-time
        accounts_only:
          type: boolean
          description: Whether guests are refused.
        game_id:
          type: string
          description: A game of the caller's that shows its `deal`, to use that.
      description: 'Give at most one of `grade`, `game_id`, `deal_number` and `cards`.


        The last two need the admin key. With none, the deal is a new one of any grade.'
    ChallengeChange:
      type: object
      properties:
        label:
          type: string
          description: Sent alone, an empty one removes it.
          maxLength: 100
        opens_at:
          type: string
          description: It can move until someone begins an attempt. Within 366 days of now. Without an
            offset or a zone it is in UTC.
          format: date-time
        closes_at:
          type: string
          description: It can move until the close. Once someone has begun an attempt, it can become at
            most 14 days later than it was then. Within 366 days of now. Without an offset or a zone it
            is in UTC.
          format: date-time
        end_now:
          type: boolean
          description: True closes the challenge at once.
      description: What to change. The rest stays.
    ChallengeStatus:
      type: string
      enum:
      - upcoming
      - open
      - closed
    MyChallenge:
      type: object
      properties:
        challenge:
          $ref: '#/components/schemas/Challenge'
        made_by_me:
          type: boolean
          description: Whether the player made it, and so can change or cancel it.
        result:
          description: The player's entry, if they have won.
          anyOf:
          - $ref: '#/components/schemas/ChallengeEntry'
          - type: 'null'
      required:
      - challenge
      - made_by_me
      - result
    MyChallengeList:
      type: object
      properties:
        challenges:
          type: array
          description: The latest close first.
          items:
            $ref: '#/components/schemas/MyChallenge'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - challenges
      - next
    NewChallengeGame:
      type: object
      properties:
        autoplay:
          type: boolean
          description: Whether a click moves a card.
        auto_complete:
          type: boolean
          description: Whether a game that cannot be lost any more plays itself.
      description: Where a setting is absent, the player's saved one applies.
    ChallengeLeaderboard:
      type: object
      properties:
        challenge_id:
          type: string
          description: The challenge's id.
        rules:
          type: string
          description: The rule set.
          examples:
          - same_suit
        closed:
          type: boolean
          description: Whether no more wins can enter.
        total:
          type: integer
          description: The entries on all pages.
        entries:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/ChallengeEntry'
        me:
          description: The caller's entry, on whichever page it is.
          anyOf:
          - $ref: '#/components/schemas/ChallengeEntry'
          - type: 'null'
        next:
          type:
          - integer
          - 'null'
          description: The `offset` of the next page; null on the last.
      required:
      - challenge_id
      - closed
      - entries
      - me
      - next
      - rules
      - total
    AdminLogin:
      type: object
      properties:
        external_id:
          type: string
          minLength: 1
          maxLength: 255
          description: The user's id in your app. Case matters.
          examples:
          - user-4711
        username:
          type: string
          description: 2 to 32 letters or digits of any script, with `_`, `-` or `.`. Case does not matter.
            For a new account; if absent, one is made up.
          examples:
          - player_one
          minLength: 1
          maxLength: 256
        guest_token:
          type: string
          minLength: 1
          maxLength: 256
          description: A guest to bring along. Any other token is ignored.
      required:
      - external_id
    AdminPlayer:
      type: object
      properties:
        id:
          type: string
          description: It stays the same when a guest registers.
        username:
          type:
          - string
          - 'null'
          description: Null for a guest. Show it as text, never as markup.
        guest:
          type: boolean
          description: Whether the player has no account.
        has_password:
          type: boolean
          description: Whether the account can be logged in to with a password.
        issuer:
          type:
          - string
          - 'null'
          description: The provider that the account logs in through, if any.
        external_id:
          type:
          - string
          - 'null'
          description: The player's id at that provider, or in the app's backend.
        created_at:
          type: string
          description: When the player was made.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        settings:
          $ref: '#/components/schemas/PlayerSettings'
        hidden:
          type: boolean
          description: Whether the player is kept off every leaderboard.
        suspended:
          type: boolean
          description: Whether the player's logins and requests are refused, with 403 `player_suspended`.
      required:
      - created_at
      - external_id
      - guest
      - has_password
      - hidden
      - id
      - issuer
      - settings
      - suspended
      - username
    AdminPlayerList:
      type: object
      properties:
        players:
          type: array
          description: The one who matches, or none.
          items:
            $ref: '#/components/schemas/AdminPlayer'
      required:
      - players
    AdminPlayerChange:
      type: object
      properties:
        username:
          type: string
          description: 2 to 32 letters or digits of any script, with `_`, `-` or `.`. Case does not matter.
          examples:
          - player_one
          minLength: 1
          maxLength: 256
        password:
          type: string
          minLength: 8
          maxLength: 256
          format: password
          examples:
          - two decks, ten piles
        hidden:
          type: boolean
          description: Whether the player is kept off every leaderboard.
        suspended:
          type: boolean
          description: Whether the player's logins and requests are refused, with 403 `player_suspended`.
      description: What to change. The rest stays.
    AdminGame:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        player_id:
          type:
          - string
          - 'null'
          description: Its owner. Null for a game made without a token.
        server_elapsed_ms:
          type: integer
          description: From the deal, or the upload, to the last move, by the server's clock.
          format: int64
      required:
      - game
      - player_id
      - server_elapsed_ms
    ChallengeList:
      type: object
      properties:
        challenges:
          type: array
          description: The latest close first.
          items:
            $ref: '#/components/schemas/Challenge'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - challenges
      - next
    EntryChange:
      type: object
      properties:
        disqualified:
          type: boolean
          description: True takes the entry off the board, and false puts it back.
        game_id:
          type: string
          description: The entry's. It is needed only if a login has given the player two.
      required:
      - disqualified
    DayOfActivity:
      type: object
      properties:
        date:
          type: string
          description: In UTC.
          examples:
          - '2027-01-31'
          format: date
        players:
          type: integer
          description: The distinct guests and accounts that made a move.
        new_players:
          type: integer
          description: The guests and accounts that were made. Registering makes no new one.
        games_begun:
          type: object
          description: The games that had their first move or were resigned, with a token or without.
            By the rule set's name.
          additionalProperties:
            type: integer
        games_won:
          type: object
          description: The games that were won. By the rule set's name.
          additionalProperties:
            type: integer
      required:
      - date
      - games_begun
      - games_won
      - new_players
      - players
    Activity:
      type: object
      properties:
        days:
          type: array
          description: One for each day, oldest first.
          items:
            $ref: '#/components/schemas/DayOfActivity'
      required:
      - days
    FeedEvent:
      type: object
      properties:
        id:
          type: string
          description: An event can come more than once, and then has the same id. So has a win that is
            sent again after a restore.
        type:
          type: string
          description: '`game_finished`, `challenge_closed` (for a day''s board too), `player_merged`
            or `player_deleted` (for a guest who expires too).'
          examples:
          - game_finished
        at:
          type: string
          description: When it happened.
          examples:
          - '2027-01-31T18:04:05Z'
          format: date-time
        player_id:
          type:
          - string
          - 'null'
          description: For a merge, the account. Null for a game made without a token.
        issuer:
          type:
          - string
          - 'null'
          description: The provider that the player logs in through, if any.
        external_id:
          type:
          - string
          - 'null'
          description: The player's id at that provider, or in your backend.
        guest_id:
          type:
          - string
          - 'null'
          description: The guest who was merged into the player, and exists no more.
        game_id:
          type:
          - string
          - 'null'
          description: The finished game. The fields that follow describe it.
        rules:
          type:
          - string
          - 'null'
          description: The rule set.
          examples:
          - same_suit
        status:
          type:
          - string
          - 'null'
          description: '`won` or `resigned`.'
          examples:
          - won
        move_count:
          type:
          - integer
          - 'null'
          description: As in the Game.
        elapsed_ms:
          type:
          - integer
          - 'null'
          description: Unless it is `ranked`, the client may have set it.
          format: int64
        hints_used:
          type:
          - integer
          - 'null'
          description: As in the Game.
        undos_used:
          type:
          - integer
          - 'null'
          description: As in the Game.
        assisted:
          type:
          - boolean
          - 'null'
          description: As in the Game.
        ranked:
          type:
          - boolean
          - 'null'
          description: Whether it was the player's one attempt, and ended before the close.
        challenge_id:
          type:
          - string
          - 'null'
          description: The challenge that it was an attempt at, or that has closed.
        label:
          type:
          - string
          - 'null'
          description: That challenge's. Any player can choose any label.
        position:
          type:
          - integer
          - 'null'
          description: A ranked win's rank at that time. Later wins can pass it.
        deal_source:
          type:
          - string
          - 'null'
          description: '`service`, `daily`, `challenge`, or `client` if the client chose or uploaded the
            cards.'
          examples:
          - service
        deal_known:
          type:
          - boolean
          - 'null'
          description: Whether a player could have known the cards, and so pasted a solver's line.
        already_won:
          type:
          - boolean
          - 'null'
          description: Whether a win of this game's copy, or of its original, came first. Statistics count
            one.
        server_elapsed_ms:
          type:
          - integer
          - 'null'
          description: From the deal, or the upload, to the end, by the server's clock. Pauses count.
          format: int64
        grade:
          type:
          - string
          - 'null'
          description: As in the Game.
        daily_date:
          type:
          - string
          - 'null'
          description: The day whose deal it was, or that has closed.
          examples:
          - '2027-01-31'
          format: date
      required:
      - already_won
      - assisted
      - at
      - challenge_id
      - daily_date
      - deal_known
      - deal_source
      - elapsed_ms
      - external_id
      - game_id
      - grade
      - guest_id
      - hints_used
      - id
      - issuer
      - label
      - move_count
      - player_id
      - position
      - ranked
      - rules
      - server_elapsed_ms
      - status
      - type
      - undos_used
      description: A field that does not apply to the `type` is null. Skip types that you do not know.
    FeedPage:
      type: object
      properties:
        events:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/FeedEvent'
        next:
          type: string
          description: The `cursor` for the events after these. It is never null.
      required:
      - events
      - next
    Features:
      type: object
      properties:
        passwords:
          type: boolean
          description: Whether players can register and log in with a password.
        renames:
          type: boolean
          description: Whether players can change their own username.
        hints_allowed:
          type: boolean
          description: False if hints and analyses need the admin key.
      required:
      - hints_allowed
      - passwords
      - renames
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
          examples:
          - ok
      required:
      - status
    Readiness:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
          examples:
          - ok
        store_full:
          type: boolean
          description: Whether writes get 503 `store_full`. Reads still work.
      required:
      - status
      - store_full
  responses:
    Malformed:
      description: The body is not JSON.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unauthenticated:
      description: The token is missing or has ended, or the login is wrong.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Forbidden:
      description: The caller may not do this, or not yet.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: It does not exist, has expired, or is another player's.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Conflict:
      description: It clashes with what is stored. A stale `version` brings the `game` along.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Gone:
      description: Events after the cursor have expired.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The body has more than 262,144 bytes.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unsupported:
      description: The body has a `Content-Encoding` other than gzip or deflate.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Invalid:
      description: A bad field, named; or an illegal move, with the rule that it breaks.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    RateLimited:
      description: Too many requests.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    Unavailable:
      description: The store or the solver cannot take this now.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
  securitySchemes:
    token:
      type: http
      scheme: bearer
