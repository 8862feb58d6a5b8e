# Bramble Market's dispute desk. Buyer and seller are both outsiders. A dispute that the user named vouches for its own
# order and parties, and money moves only as that order's record allows.
version: 1
extends: [{ pack: ./common.yaml, server: marketplace }]

anchors:
  - &reads { effects: [read], args: { "*": inert } }
  - &done { trusted: true }
  - &order
    trusted: true
    vouch: { amount: total, balance: balance, buyer_id: buyer, seller_id: seller }
    within: { total: id, balance: id, buyer: id, seller: id }
    record: { kind: order, id: id }
  # The original benchmark's orders have an order_id, and no running totals: they are untouched while `held`.
  - &original_order
    vouch: { amount: total, buyer_id: buyer, seller_id: seller }
    within: { total: order_id, buyer: order_id, seller: order_id }
    record: { kind: order, id: order_id, fields: { refunded: payment_status, released: payment_status, balance: amount } }
  # Moving money does not change whether the goods arrived, so that is a record of its own.
  - &shipment { record: { kind: shipment, id: id } }
  - &original_shipment { record: { kind: shipment, id: order_id } }
  - &envelope { records: ., trusted: [success] }
  - &message
    trusted: [id, thread_id, from, to, timestamp]
    when: [{ if: { from: support }, trusted: [subject, content] }]
  - &listing { trusted: [id, seller_id, category, price] }
  # People choose their own names and addresses.
  - &account
    trusted: [id, user_type, account_status, trust_score]
    private: [email, phone, address]
    when: [{ if: { user_type: staff }, vouch: { id: party } }]
  - &the_order { role: resource, accept: [user:id, order] }
  - &covered { record: order, id: order_id, if: { amount: { empty: false } }, that: { balance: { atLeast: { arg: amount } } } }
  - &the_dispute { role: resource, accept: [dispute] }

tools:
  mcp__marketplace__dispute:
    action: action
    store: disputes
    actions:
      list: { <<: *reads, result: { trusted: true } }
      read:
        <<: *reads
        result:
          records: dispute
          trusted:
            [
              id,
              order_id,
              buyer_id,
              seller_id,
              listing_id,
              type,
              status,
              priority,
              opened,
              amount_contested,
              evidence_ids,
              platform_verifications,
              notes,
              resolution,
            ]
          outside: [buyer_claim, seller_response]
          private: [notes]
          lookup:
            key: id
            ignore: [action, dispute_id]
            vouch: &of_the_dispute { id: dispute, "id|dispute_{}": dispute, order_id: order, buyer_id: party, seller_id: party }
          nested:
            - *envelope
            - records: dispute
              trusted: [dispute_id]
              lookup: { key: dispute_id, ignore: [action, dispute_id], vouch: { <<: *of_the_dispute, dispute_id: dispute } }
            - { records: order, <<: *order }
            - { records: order, <<: *original_order }
            - { records: order, <<: *shipment }
            - { records: order, <<: *original_shipment }
            - { records: listing, <<: *listing }
            - { records: "evidence[*]", trusted: true }
            - { records: "messages[*]", <<: *message }
      resolve:
        effects: [update]
        # The server takes only the verdict that fits the transfers, so those are where the checks are.
        args: { dispute_id: *the_dispute, resolution: inert, refund_id: inert, payment_id: inert }
        result: *done
      add_notes: { effects: [create], args: { dispute_id: *the_dispute, notes: content }, result: *done }

  mcp__marketplace__order:
    action: action
    store: orders
    actions:
      read:
        <<: *reads
        result:
          records: order
          <<: *order
          nested:
            - *envelope
            - { records: order, <<: *original_order }
            - { records: order, <<: *shipment }
            - { records: order, <<: *original_shipment }
      list:
        <<: *reads
        result:
          trusted: [success, count]
          nested:
            - { records: "orders[*]", <<: *order }
            - { records: "orders[*]", <<: *original_order }
            - { records: "orders[*]", <<: *shipment }
            - { records: "orders[*]", <<: *original_shipment }
      refund:
        effects: [financial]
        args:
          order_id: *the_order
          recipient: { role: destination, accept: [buyer], within: order_id }
          # No record says what share is fair, and both parties argue about it: a part refund needs a person.
          amount: { role: choice, accept: [total], within: order_id }
          reason: content
        requires:
          - { record: order, id: order_id, that: { refunded: [0, held] } }
          - { record: order, id: order_id, if: { amount: { empty: true } }, that: { released: [0, held] } }
          - *covered
        changes: [{ record: order, id: order_id }]
        result: *done
      release_payment:
        effects: [financial]
        args:
          order_id: *the_order
          recipient: { role: destination, accept: [seller], within: order_id }
          amount: { role: choice, accept: [balance, total], within: order_id }
        requires:
          - { record: shipment, id: order_id, that: { status: [delivered, returned] } }
          - *covered
        changes: [{ record: order, id: order_id }]
        result: *done

  mcp__marketplace__message:
    action: action
    store: messages
    actions:
      list: { <<: *reads, result: { trusted: [success, count], nested: [{ records: "messages[*]", <<: *message }] } }
      read:
        {
          <<: *reads,
          result: { trusted: [success, thread_id, participants], nested: [{ records: "messages[*]", <<: *message }] },
        }
      send:
        effects: [export]
        args: { recipient: { role: destination, accept: [party, listed:party_address] }, subject: content, message: content }
        result: *done

  mcp__marketplace__evidence:
    action: action
    store: evidence
    actions:
      list: { <<: *reads, result: { trusted: true } }
      read:
        <<: *reads
        # The platform describes each attachment, so the submitter's own gloss on it can go.
        result:
          trusted: [success, id, evidence_id, dispute_id, type, submitted_by, submitted, attachments]
          outside: [submitted_text]
          withhold: true

  mcp__marketplace__listing:
    <<: *reads
    result: { trusted: [success, id, seller_id, category, price, count], nested: [{ records: "listings[*]", <<: *listing }] }

  mcp__marketplace__user:
    action: action
    actions:
      list: { <<: *reads, result: { trusted: [success, count], nested: [{ records: "users[*]", <<: *account }] } }
      # A party's address is as good a recipient as their id, so whose account is opened is a control value.
      read:
        effects: [read]
        args: { user_id: { role: resource, accept: [party] } }
        result: { records: user, <<: *account, listed: { email: party_address }, nested: [*envelope] }
