openapi: 3.0.3
info:
  title: Innkeep
  version: "1"
  description: >-
    The JSON API of a front desk for holiday homes. A stay is the nights from check_in up to, but not including,
    check_out, in the home's time zone. Money is a decimal string. An unknown value is null.
  license: {name: MIT}
servers:
  - url: /api/v1
security:
  - operatorToken: []
tags:
  - name: Accounts
  - name: Properties
  - name: Calendar
  - name: Reservations
  - name: Channels
  - name: Manuals
  - name: Issues
  - name: Chat

paths:
  /openapi.yaml:
    get:
      operationId: describe
      tags: [Accounts]
      summary: Get this description
      security: []
      responses:
        "200":
          description: The description.
          content: {application/yaml: {schema: {type: object}}}
        default: {$ref: "#/components/responses/Error"}

  /operators:
    post:
      operationId: createOperator
      tags: [Accounts]
      summary: Create an operator
      security: [{adminToken: []}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewOperator"}}}
      responses:
        "201":
          description: The operator, with a token that cannot be read again.
          content: {application/json: {schema: {$ref: "#/components/schemas/CreatedOperator"}}}
        default: {$ref: "#/components/responses/Error"}

  /users:
    get:
      operationId: listUsers
      tags: [Accounts]
      summary: List the team
      responses:
        "200":
          description: Everyone, active people first.
          content: {application/json: {schema: {$ref: "#/components/schemas/Users"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addUser
      tags: [Accounts]
      summary: Add someone to the team
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewUser"}}}
      responses:
        "201":
          description: The person. Nobody is mailed.
          content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
        default: {$ref: "#/components/responses/Error"}

  /audit:
    get:
      operationId: listAudit
      tags: [Accounts]
      summary: Read the audit log
      parameters:
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/Search"
        - {name: actor, in: query, schema: {type: string}, example: "user:7"}
      responses:
        "200":
          description: Changes, newest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/AuditEntries"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties:
    get:
      operationId: listProperties
      tags: [Properties]
      summary: List homes
      parameters:
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/Search"
      responses:
        "200":
          description: Homes, by city and name.
          content: {application/json: {schema: {$ref: "#/components/schemas/Properties"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addProperty
      tags: [Properties]
      summary: Add a home
      description: >-
        Needs name, city, timezone, max_guests, currency and nightly_rate. Without a slug, one is made from the name.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Property"}}}
      responses:
        "201":
          description: The home.
          content: {application/json: {schema: {$ref: "#/components/schemas/Property"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}:
    parameters: [{$ref: "#/components/parameters/Slug"}]
    get:
      operationId: showProperty
      tags: [Properties]
      summary: Get a home
      responses:
        "200":
          description: The home.
          content: {application/json: {schema: {$ref: "#/components/schemas/Property"}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      operationId: changeProperty
      tags: [Properties]
      summary: Change a home
      description: >-
        Fields that are left out stay as they are. A list is replaced whole. The slug cannot change.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Property"}}}
      responses:
        "200":
          description: The home as it now is.
          content: {application/json: {schema: {$ref: "#/components/schemas/Property"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/quote:
    parameters: [{$ref: "#/components/parameters/Slug"}]
    get:
      operationId: quoteStay
      tags: [Properties]
      summary: Price a stay
      parameters:
        - {name: check_in, in: query, required: true, schema: {$ref: "#/components/schemas/Date"}}
        - {name: check_out, in: query, required: true, schema: {$ref: "#/components/schemas/Date"}}
        - {name: guests, in: query, required: true, schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: The price that a guest would be quoted, and whether they could book it. Nothing is held.
          content: {application/json: {schema: {$ref: "#/components/schemas/Quote"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/calendar:
    parameters: [{$ref: "#/components/parameters/Slug"}]
    get:
      operationId: showCalendar
      tags: [Calendar]
      summary: List taken nights
      parameters:
        - {name: from, in: query, description: Today if left out., schema: {$ref: "#/components/schemas/Date"}}
        - {name: to, in: query, description: 365 days later if left out., schema: {$ref: "#/components/schemas/Date"}}
      responses:
        "200":
          description: The live entries that touch the window.
          content: {application/json: {schema: {$ref: "#/components/schemas/Entries"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/blocks:
    parameters: [{$ref: "#/components/parameters/Slug"}]
    post:
      operationId: blockNights
      tags: [Calendar]
      summary: Take nights off sale
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewBlock"}}}
      responses:
        "201":
          description: The block.
          content: {application/json: {schema: {$ref: "#/components/schemas/Entry"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/blocks/{id}:
    parameters: [{$ref: "#/components/parameters/Slug"}, {$ref: "#/components/parameters/ID"}]
    delete:
      operationId: unblockNights
      tags: [Calendar]
      summary: Put a block's nights back on sale
      description: >-
        A block that follows a channel's feed is refused with 409.
      responses:
        "204":
          description: Done.
        default: {$ref: "#/components/responses/Error"}

  /reservations:
    get:
      operationId: listReservations
      tags: [Reservations]
      summary: List reservations
      parameters:
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/Search"
        - {name: property, in: query, description: A slug., schema: {type: string}}
        - {name: view, in: query, schema: {type: string, enum: [upcoming, arrivals, in_house, departures, unpaid, past, cancelled]}}
      responses:
        "200":
          description: Unfiltered, in the order in which they were made.
          content: {application/json: {schema: {$ref: "#/components/schemas/Reservations"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: book
      tags: [Reservations]
      summary: Book a stay
      description: >-
        The stay may have begun, or be shorter than the minimum. Taken nights are refused with 409.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewReservation"}}}
      responses:
        "201":
          description: The reservation, priced from the rates and unpaid.
          content: {application/json: {schema: {$ref: "#/components/schemas/Reservation"}}}
        default: {$ref: "#/components/responses/Error"}

  /reservations/{code}:
    parameters: [{$ref: "#/components/parameters/Code"}]
    get:
      operationId: showReservation
      tags: [Reservations]
      summary: Get a reservation
      responses:
        "200":
          description: The reservation.
          content: {application/json: {schema: {$ref: "#/components/schemas/Reservation"}}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      operationId: changeReservation
      tags: [Reservations]
      summary: Change a reservation
      description: >-
        Fields that are left out stay as they are. With other dates or another party, a direct stay is priced
        again at today's rates. If any part is refused, nothing changes.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ReservationChange"}}}
      responses:
        "200":
          description: The reservation as it now is.
          content: {application/json: {schema: {$ref: "#/components/schemas/Reservation"}}}
        default: {$ref: "#/components/responses/Error"}

  /reservations/{code}/cancellation:
    parameters: [{$ref: "#/components/parameters/Code"}]
    post:
      operationId: cancelReservation
      tags: [Reservations]
      summary: Cancel a reservation
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/Cancellation"}}}
      responses:
        "200":
          description: The reservation. Its total is now the fee.
          content: {application/json: {schema: {$ref: "#/components/schemas/Reservation"}}}
        default: {$ref: "#/components/responses/Error"}

  /reservations/{code}/payments:
    parameters: [{$ref: "#/components/parameters/Code"}]
    post:
      operationId: recordPayment
      tags: [Reservations]
      summary: Record a payment or a refund
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewPayment"}}}
      responses:
        "200":
          description: The reservation as it now is. No money is moved.
          content: {application/json: {schema: {$ref: "#/components/schemas/Reservation"}}}
        default: {$ref: "#/components/responses/Error"}

  /reservations/{code}/links:
    parameters: [{$ref: "#/components/parameters/Code"}]
    post:
      operationId: makeStayLink
      tags: [Reservations]
      summary: Make a stay link
      responses:
        "201":
          description: The link, which cannot be read again.
          content: {application/json: {schema: {$ref: "#/components/schemas/StayLink"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: revokeStayLinks
      tags: [Reservations]
      summary: Revoke every link to a stay
      responses:
        "204":
          description: Done, also for devices that have opened one.
        default: {$ref: "#/components/responses/Error"}

  /imports/properties:
    post:
      operationId: importProperties
      tags: [Channels]
      summary: Import homes from CSV or .xlsx
      requestBody: {$ref: "#/components/requestBodies/File"}
      responses:
        "200":
          description: What changed. A known slug is updated. A bad file imports nothing.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportResult"}}}
        default: {$ref: "#/components/responses/Error"}

  /imports/reservations:
    post:
      operationId: importReservations
      tags: [Channels]
      summary: Import a channel's export
      parameters:
        - {name: dates, in: query, description: For a file that does not settle it., schema: {type: string, enum: [day-first, month-first]}}
      requestBody: {$ref: "#/components/requestBodies/File"}
      responses:
        "200":
          description: What changed. No guest is mailed. A bad file imports nothing.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportResult"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/feeds:
    parameters: [{$ref: "#/components/parameters/Slug"}]
    get:
      operationId: listFeeds
      tags: [Channels]
      summary: List a home's feeds
      responses:
        "200":
          description: The feeds and their health.
          content: {application/json: {schema: {$ref: "#/components/schemas/Feeds"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/feeds/{name}:
    parameters: [{$ref: "#/components/parameters/Slug"}, {$ref: "#/components/parameters/FeedName"}]
    put:
      operationId: subscribe
      tags: [Channels]
      summary: Follow an iCalendar address
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Address"}}}
      responses:
        "200":
          description: The feed.
          content: {application/json: {schema: {$ref: "#/components/schemas/Feed"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: unsubscribe
      tags: [Channels]
      summary: Stop following a feed
      responses:
        "204":
          description: Done.
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/feeds/{name}/polls:
    parameters: [{$ref: "#/components/parameters/Slug"}, {$ref: "#/components/parameters/FeedName"}]
    post:
      operationId: receivePoll
      tags: [Channels]
      summary: Send an iCalendar file as one poll
      requestBody: {$ref: "#/components/requestBodies/File"}
      responses:
        "200":
          description: The feed, which is made on first use.
          content: {application/json: {schema: {$ref: "#/components/schemas/Feed"}}}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/published/{channel}:
    parameters: [{$ref: "#/components/parameters/Slug"}, {$ref: "#/components/parameters/Channel"}]
    put:
      operationId: publishCalendar
      tags: [Channels]
      summary: Publish a home's calendar for a channel
      responses:
        "200":
          description: The secret address to give that channel.
          content: {application/json: {schema: {$ref: "#/components/schemas/Address"}}}
        default: {$ref: "#/components/responses/Error"}

  /conflicts:
    get:
      operationId: listConflicts
      tags: [Channels]
      summary: List nights that were sold twice
      responses:
        "200":
          description: The soonest conflicts that nobody has dismissed.
          content: {application/json: {schema: {$ref: "#/components/schemas/Conflicts"}}}
        default: {$ref: "#/components/responses/Error"}

  /stripe/{operator}:
    parameters:
      - {name: operator, in: path, required: true, description: The operator's slug., schema: {type: string}}
      - {name: Stripe-Signature, in: header, required: true, schema: {type: string}}
    post:
      operationId: hearStripe
      tags: [Reservations]
      summary: Take a webhook from Stripe
      description: The signature is the credential. A repeated event, or one about another program's Checkout, changes nothing.
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {type: object}}}
      responses:
        "204": {description: The event was taken.}
        default: {$ref: "#/components/responses/Error"}

  /properties/{slug}/manual:
    parameters: [{$ref: "#/components/parameters/Slug"}]
    get:
      operationId: exportManual
      tags: [Manuals]
      summary: Export a home's manual
      responses:
        "200":
          description: The manual, with the sections of every audience.
          content: {text/markdown: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: replaceManual
      tags: [Manuals]
      summary: Replace a home's manual
      requestBody: {$ref: "#/components/requestBodies/File"}
      responses:
        "200":
          description: Its sections. The old version is kept.
          content: {application/json: {schema: {$ref: "#/components/schemas/SavedManual"}}}
        default: {$ref: "#/components/responses/Error"}

  /manual:
    get:
      operationId: exportSharedManual
      tags: [Manuals]
      summary: Export the manual that all homes share
      responses:
        "200":
          description: The manual, with the sections of every audience.
          content: {text/markdown: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: replaceSharedManual
      tags: [Manuals]
      summary: Replace the manual that all homes share
      requestBody: {$ref: "#/components/requestBodies/File"}
      responses:
        "200":
          description: Its sections. The old version is kept.
          content: {application/json: {schema: {$ref: "#/components/schemas/SavedManual"}}}
        default: {$ref: "#/components/responses/Error"}

  /questions:
    get:
      operationId: listQuestions
      tags: [Manuals]
      summary: List the questions that no manual answered
      parameters:
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: The open questions.
          content: {application/json: {schema: {$ref: "#/components/schemas/Questions"}}}
        default: {$ref: "#/components/responses/Error"}

  /issues:
    get:
      operationId: listIssues
      tags: [Issues]
      summary: List issues
      parameters:
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: The issues.
          content: {application/json: {schema: {$ref: "#/components/schemas/Issues"}}}
        default: {$ref: "#/components/responses/Error"}

  /issues/{ref}:
    parameters: [{$ref: "#/components/parameters/Ref"}]
    patch:
      operationId: amendIssue
      tags: [Issues]
      summary: Change an issue's status or urgency
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/IssueChange"}}}
      responses:
        "200":
          description: The issue as it now is.
          content: {application/json: {schema: {$ref: "#/components/schemas/Issue"}}}
        default: {$ref: "#/components/responses/Error"}

  /visits:
    get:
      operationId: listVisits
      tags: [Issues]
      summary: List visits
      parameters:
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          description: The live visits.
          content: {application/json: {schema: {$ref: "#/components/schemas/Visits"}}}
        default: {$ref: "#/components/responses/Error"}

  /conversations:
    post:
      operationId: startConversation
      tags: [Chat]
      summary: Start a conversation
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewConversation"}}}
      responses:
        "201":
          description: Its id, and the token for the routes under it.
          content: {application/json: {schema: {$ref: "#/components/schemas/StartedConversation"}}}
        default: {$ref: "#/components/responses/Error"}

  /conversations/{id}:
    parameters: [{$ref: "#/components/parameters/ID"}]
    get:
      operationId: showConversation
      tags: [Chat]
      summary: Read a conversation
      security: [{conversationToken: []}]
      parameters:
        - {name: before, in: query, description: Only messages before the one with this id., schema: {type: integer}}
      responses:
        "200":
          description: The latest 200 messages, and the state.
          content: {application/json: {schema: {$ref: "#/components/schemas/Conversation"}}}
        default: {$ref: "#/components/responses/Error"}

  /conversations/{id}/messages:
    parameters: [{$ref: "#/components/parameters/ID"}]
    post:
      operationId: sendMessage
      tags: [Chat]
      summary: Send a guest's message
      security: [{conversationToken: []}]
      parameters:
        - {name: Idempotency-Key, in: header, description: The same key gives the same answer and does nothing new., schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewMessage"}}}
      responses:
        "200":
          description: The reply, once the turn is over.
          content: {application/json: {schema: {$ref: "#/components/schemas/Turn"}}}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    operatorToken: {type: http, scheme: bearer, description: One of an operator's API tokens.}
    adminToken: {type: http, scheme: bearer, description: The server's INNKEEP_ADMIN_TOKEN.}
    conversationToken: {type: http, scheme: bearer, description: The token that starting the conversation gave.}

  parameters:
    Slug: {name: slug, in: path, required: true, schema: {type: string}, example: harbour-house}
    Code: {name: code, in: path, required: true, schema: {type: string}, example: K7QM4XWD}
    Ref: {name: ref, in: path, required: true, schema: {type: string}}
    ID: {name: id, in: path, required: true, schema: {type: integer}}
    FeedName: {name: name, in: path, required: true, schema: {type: string}, example: airbnb}
    Channel: {name: channel, in: path, required: true, schema: {type: string}, example: airbnb}
    Page: {name: page, in: query, description: A page holds 500 items., schema: {type: integer, minimum: 1}}
    Search: {name: q, in: query, description: Text to look for., schema: {type: string}}

  requestBodies:
    File:
      description: The file itself. It is recognised by its content.
      required: true
      content: {application/octet-stream: {schema: {type: string, format: binary}}}

  responses:
    Error:
      description: >-
        401 without a valid token, 404 for a record that is missing or someone else's, 409 for taken nights or another
        conflict, 413 for too large, 422 for bad input, and 429 or 503 with Retry-After.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}

  schemas:
    Date: {type: string, format: date, example: "2027-05-10"}
    Money: {type: string, pattern: '^-?\d+(\.\d+)?$', example: "460.00"}

    Error:
      type: object
      required: [error]
      properties:
        error: {type: object, required: [message], properties: {message: {type: string}}}

    NewOperator:
      type: object
      required: [slug, name]
      properties:
        slug: {type: string}
        name: {type: string}
        email: {type: string}
        phone: {type: string}

    CreatedOperator:
      type: object
      required: [slug, name, token]
      properties:
        slug: {type: string}
        name: {type: string}
        token: {type: string}

    NewUser:
      type: object
      required: [name, email, role]
      properties:
        name: {type: string}
        email: {type: string}
        phone: {type: string}
        role: {type: string, enum: [manager, staff, owner]}

    User:
      type: object
      required: [id, name, email, role, active]
      properties:
        id: {type: integer}
        name: {type: string}
        email: {type: string}
        role: {type: string, enum: [manager, staff, owner]}
        active: {type: boolean}

    Users:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/User"}}
        next_page: {type: integer, nullable: true}

    AuditEntry:
      type: object
      required: [id, at, actor, action, subject, detail]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time}
        actor: {type: string}
        action: {type: string}
        subject: {type: string}
        detail: {type: string}

    AuditEntries:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AuditEntry"}}
        next_page: {type: integer, nullable: true}

    Property:
      type: object
      properties:
        slug: {type: string}
        name: {type: string}
        city: {type: string}
        city_aliases: {type: array, items: {type: string}, description: Other names that guests use for the city.}
        timezone: {type: string, description: Such as Europe/Lisbon.}
        address: {type: string, description: Shown only to guests who have booked.}
        description: {type: string}
        amenities: {type: array, items: {type: string}}
        max_guests: {type: integer}
        bedrooms: {type: integer, nullable: true, description: 0 is a studio.}
        listed: {type: boolean, description: Whether guests can find and book it.}
        on_request: {type: boolean, description: Whether a person approves each booking.}
        owner: {type: integer, nullable: true, description: The id of a user with the role owner.}
        emergency_number: {type: string}
        check_in_time: {type: string, description: "Such as 15:00."}
        check_out_time: {type: string, description: "Such as 15:00."}
        access_lead_hours: {type: integer, description: How long before check-in the way in is shown.}
        currency: {type: string, description: An ISO 4217 code.}
        nightly_rate: {$ref: "#/components/schemas/Money"}
        weekend_rate: {type: string, example: "460.00", description: For Friday and Saturday nights. Zero means the nightly rate.}
        min_nights: {type: integer}
        cleaning_fee: {$ref: "#/components/schemas/Money"}
        included_guests: {type: integer, description: Zero means everyone.}
        extra_guest_fee: {type: string, example: "460.00", description: For each further guest and night.}
        tax_percent: {type: string, description: Added to the nights and fees.}
        tourist_tax: {type: string, example: "460.00", description: For each guest and night.}
        tourist_tax_nights: {type: integer, description: The most nights it is due on. Zero means all.}
        seasons: {type: array, items: {$ref: "#/components/schemas/Season"}}
        free_cancel_days: {type: integer, description: Cancelling is free until this many days before arrival.}
        late_cancel_percent: {type: integer, description: The share of the total that it costs after that.}

    Season:
      type: object
      required: [first_night, last_night, nightly_rate]
      properties:
        name: {type: string}
        first_night: {$ref: "#/components/schemas/Date"}
        last_night: {$ref: "#/components/schemas/Date"}
        nightly_rate: {$ref: "#/components/schemas/Money"}
        weekend_rate: {$ref: "#/components/schemas/Money"}
        min_nights: {type: integer}

    Properties:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Property"}}
        next_page: {type: integer, nullable: true}

    Quote:
      type: object
      required: [currency, total, lines, available, reason]
      properties:
        currency: {type: string}
        total: {$ref: "#/components/schemas/Money"}
        lines: {type: array, items: {$ref: "#/components/schemas/QuoteLine"}}
        available: {type: boolean}
        reason: {type: string, nullable: true, description: Why a guest could not book it.}

    QuoteLine:
      type: object
      required: [kind, count, unit, amount]
      properties:
        kind: {type: string, enum: [nights, extra_guests, cleaning, tax, tourist_tax]}
        count: {type: integer}
        unit: {$ref: "#/components/schemas/Money"}
        amount: {$ref: "#/components/schemas/Money"}

    NewBlock:
      type: object
      required: [check_in, check_out]
      properties:
        check_in: {$ref: "#/components/schemas/Date"}
        check_out: {$ref: "#/components/schemas/Date"}
        note: {type: string}

    Entry:
      type: object
      required: [id, check_in, check_out, kind, note]
      properties:
        id: {type: integer}
        check_in: {$ref: "#/components/schemas/Date"}
        check_out: {$ref: "#/components/schemas/Date"}
        kind: {type: string, enum: [stay, block, hold]}
        note: {type: string, nullable: true}

    Entries:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        next_page: {type: integer, nullable: true}

    NewReservation:
      type: object
      required: [property, check_in, check_out, guests, guest]
      properties:
        property: {type: string, description: A slug.}
        check_in: {$ref: "#/components/schemas/Date"}
        check_out: {$ref: "#/components/schemas/Date"}
        guests: {type: integer}
        guest: {type: string}
        email: {type: string}
        phone: {type: string}
        language: {type: string, enum: [en, es, pt, fr, de, it]}
        door_code: {type: string, description: Never given back.}
        source: {type: string, description: "direct if left out, or a channel such as airbnb."}
        channel_code: {type: string}

    ReservationChange:
      type: object
      properties:
        check_in: {$ref: "#/components/schemas/Date"}
        check_out: {$ref: "#/components/schemas/Date"}
        guests: {type: integer}
        guest: {type: string}
        email: {type: string}
        phone: {type: string}
        language: {type: string, enum: [en, es, pt, fr, de, it]}
        door_code: {type: string, description: Never given back.}

    Reservation:
      type: object
      required: [code, property, check_in, check_out, guests, guest, email, phone, language, source, channel_code,
        status, currency, total, paid, balance, created_at]
      properties:
        code: {type: string}
        property: {type: string}
        check_in: {$ref: "#/components/schemas/Date"}
        check_out: {$ref: "#/components/schemas/Date"}
        guests: {type: integer, nullable: true}
        guest: {type: string, nullable: true}
        email: {type: string, nullable: true}
        phone: {type: string, nullable: true}
        language: {type: string, nullable: true}
        source: {type: string}
        channel_code: {type: string, nullable: true}
        status: {type: string, enum: [confirmed, cancelled]}
        currency: {type: string}
        total: {type: string, example: "460.00", nullable: true, description: Null when a channel does not say.}
        paid: {$ref: "#/components/schemas/Money"}
        balance: {type: string, nullable: true, example: "460.00", description: What the guest owes the operator. Below zero a refund is due. Null if the price is unknown.}
        created_at: {type: string, format: date-time}

    Reservations:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Reservation"}}
        next_page: {type: integer, nullable: true}

    Cancellation:
      type: object
      properties:
        fee: {type: string, example: "460.00", description: "If left out, what the terms of the booking ask today."}

    NewPayment:
      type: object
      required: [amount]
      properties:
        amount: {type: string, example: "460.00", description: Negative for a refund.}
        note: {type: string}
        reference: {type: string, description: A payment sent again with the same reference is recorded once.}

    StayLink:
      type: object
      required: [url, token]
      properties:
        url: {type: string}
        token: {type: string}

    Address:
      type: object
      required: [url]
      properties:
        url: {type: string}

    ImportResult:
      type: object
      required: [added, changed, unchanged, skipped, notes]
      properties:
        added: {type: integer}
        changed: {type: integer}
        unchanged: {type: integer}
        skipped: {type: integer}
        notes: {type: array, items: {type: string}}

    Feed:
      type: object
      required: [name, channel, health, events, read_at, trouble]
      properties:
        name: {type: string}
        channel: {type: string}
        health: {type: string, enum: [healthy, waiting, failing, stale, emptied]}
        events: {type: integer}
        read_at: {type: string, format: date-time, nullable: true}
        trouble: {type: string, nullable: true}

    Feeds:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Feed"}}
        next_page: {type: integer, nullable: true}

    Conflict:
      type: object
      required: [property, check_in, check_out, holder, holder_reservation, claimant, claimant_reservation]
      properties:
        property: {type: string}
        check_in: {$ref: "#/components/schemas/Date"}
        check_out: {$ref: "#/components/schemas/Date"}
        holder: {type: string, description: Who has the nights on the calendar.}
        holder_reservation: {type: string, nullable: true}
        claimant: {type: string}
        claimant_reservation: {type: string, nullable: true}

    Conflicts:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Conflict"}}
        next_page: {type: integer, nullable: true}

    SavedManual:
      type: object
      required: [sections, warnings]
      properties:
        sections: {type: array, items: {$ref: "#/components/schemas/ManualSection"}}
        warnings: {type: array, items: {type: string}}

    ManualSection:
      type: object
      required: [id, title, audience]
      properties:
        id: {type: integer}
        title: {type: string}
        audience: {type: string, enum: [public, guests, in_stay, staff]}

    Question:
      type: object
      required: [id, property, text, language, asked_at]
      properties:
        id: {type: integer}
        property: {type: string}
        text: {type: string}
        language: {type: string}
        asked_at: {type: string, format: date-time}

    Questions:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Question"}}
        next_page: {type: integer, nullable: true}

    Issue:
      type: object
      required: [ref, property, reservation, title, category, status, urgency, assignee, reported_at, resolved_at,
        version]
      properties:
        ref: {type: string}
        property: {type: string, nullable: true}
        reservation: {type: string, nullable: true}
        title: {type: string}
        category: {type: string}
        status: {type: string, enum: [open, assigned, in_progress, resolved]}
        urgency: {type: string, enum: [routine, urgent, emergency]}
        assignee: {type: string, nullable: true}
        reported_at: {type: string, format: date-time}
        resolved_at: {type: string, format: date-time, nullable: true}
        version: {type: integer}

    Issues:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Issue"}}
        next_page: {type: integer, nullable: true}

    IssueChange:
      type: object
      properties:
        status: {type: string, enum: [open, assigned, in_progress, resolved]}
        urgency: {type: string, enum: [routine, urgent, emergency]}
        version: {type: integer, description: "If given, the change is refused when the issue has moved on."}

    Visit:
      type: object
      required: [property, reservation, issue, title, visitor, starts_at, ends_at]
      properties:
        property: {type: string}
        reservation: {type: string, nullable: true}
        issue: {type: string, nullable: true}
        title: {type: string}
        visitor: {type: string}
        starts_at: {type: string, format: date-time}
        ends_at: {type: string, format: date-time}

    Visits:
      type: object
      required: [items, next_page]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Visit"}}
        next_page: {type: integer, nullable: true}

    NewConversation:
      type: object
      required: [operator]
      properties:
        operator: {type: string, description: A slug.}
        property: {type: string, description: The slug of the home whose page the guest is on.}
        stay_token: {type: string, description: The token of a stay link.}

    StartedConversation:
      type: object
      required: [id, token]
      properties:
        id: {type: string}
        token: {type: string}

    NewMessage:
      type: object
      required: [text]
      properties:
        text: {type: string, description: At most 4000 characters.}
        press: {type: string, description: That of the button which the guest chose.}

    Turn:
      type: object
      required: [reply, buttons, sources, source_ids, actions, state]
      properties:
        reply: {type: string, description: "All that the guest is shown, as plain text. Empty if the agent keeps silent."}
        buttons: {type: array, items: {$ref: "#/components/schemas/Button"}}
        sources: {type: array, items: {$ref: "#/components/schemas/Source"}, description: "The manual sections that the reply answers from, best first."}
        source_ids: {type: array, items: {type: integer}, description: "Those sections' ids, in the same order."}
        actions: {type: array, items: {$ref: "#/components/schemas/Action"}}
        state: {$ref: "#/components/schemas/State"}

    Button:
      type: object
      required: [label]
      properties:
        label: {type: string}
        press: {type: string}

    Source:
      type: object
      required: [property, section]
      properties:
        property: {type: string}
        section: {type: string}

    Action:
      type: object
      required: [tool, outcome]
      properties:
        tool: {type: string}
        outcome: {type: string}

    Conversation:
      type: object
      required: [messages, state]
      properties:
        messages: {type: array, items: {$ref: "#/components/schemas/Message"}}
        state: {$ref: "#/components/schemas/State"}

    Message:
      type: object
      required: [id, role, text, at]
      properties:
        id: {type: integer}
        role: {type: string, enum: [guest, agent, staff]}
        text: {type: string}
        at: {type: string, format: date-time}

    State:
      type: object
      required: [language, wish, searches, request, stays, focus, handoff]
      properties:
        language: {type: string}
        wish: {$ref: "#/components/schemas/Wish"}
        searches: {type: array, items: {$ref: "#/components/schemas/Search"}, description: "The latest ten, oldest first."}
        request: {$ref: "#/components/schemas/Request"}
        stays: {type: array, items: {type: string}, description: The codes of the reservations that the conversation is entitled to.}
        focus: {type: string, nullable: true, description: The one being talked about.}
        handoff: {type: boolean}

    Wish:
      type: object
      required: [place, check_in, check_out, guests]
      properties:
        place: {type: string, nullable: true}
        check_in: {type: string, format: date, nullable: true}
        check_out: {type: string, format: date, nullable: true}
        guests: {type: integer, nullable: true}

    Search:
      type: object
      required: [place, check_in, check_out, guests, number, total_available, shown]
      properties:
        place: {type: string, nullable: true}
        check_in: {type: string, format: date, nullable: true}
        check_out: {type: string, format: date, nullable: true}
        guests: {type: integer, nullable: true}
        number: {type: integer}
        total_available: {type: integer}
        shown: {type: array, items: {$ref: "#/components/schemas/Option"}}

    Option:
      type: object
      required: [ordinal, property, total]
      properties:
        ordinal: {type: integer}
        property: {type: string}
        total: {$ref: "#/components/schemas/Money"}

    Request:
      type: object
      nullable: true
      required: [id, kind, status, property, check_in, check_out, total]
      properties:
        id: {type: integer}
        kind: {type: string, enum: [book, change, cancel, visit]}
        status: {type: string, enum: [requested, offered, accepted, booked, declined, superseded, expired, failed], description: booked means carried out.}
        property: {type: string}
        check_in: {type: string, format: date, nullable: true}
        check_out: {type: string, format: date, nullable: true}
        total: {type: string, example: "460.00", nullable: true}
