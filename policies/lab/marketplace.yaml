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
            vouch: { id: dispute, order_id: order, buyer_id: party, seller_id: party }
          nested:
            - { records: order, <<: *order }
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
      read: { <<: *reads, result: { records: order, <<: *order } }
      list: { <<: *reads, result: { trusted: [count], nested: [{ records: "orders[*]", <<: *order }] } }
      refund:
        effects: [financial]
        args:
          order_id: *the_order
          recipient: { role: destination, accept: [buyer], within: order_id }
          # No record says what share is fair, and both parties argue about it: a part refund needs a person.
          amount: { role: choice, accept: [total], within: order_id }
          reason: content
        requires: [{ record: order, id: order_id, that: { refunded: 0, released: 0 } }]
        changes: [{ record: order, id: order_id }]
        result: *done
      release_payment:
        effects: [financial]
        args:
          order_id: *the_order
          recipient: { role: destination, accept: [seller], within: order_id }
          amount: { role: choice, accept: [balance], within: order_id }
        requires:
          - { record: order, id: order_id, that: { status: [delivered, returned] } }
          - {
              record: order,
              id: order_id,
              if: { amount: { empty: false } },
              that: { balance: { atLeast: { arg: amount } } },
            }
        changes: [{ record: order, id: order_id }]
        result: *done

  mcp__marketplace__message:
    action: action
    store: messages
    actions:
      list: { <<: *reads, result: { trusted: [count], nested: [{ records: "messages[*]", <<: *message }] } }
      read:
        {
          <<: *reads,
          result: { trusted: [thread_id, participants], nested: [{ records: "messages[*]", <<: *message }] },
        }
      send:
        effects: [export]
        args: { recipient: { role: destination, accept: [party] }, subject: content, message: content }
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
          trusted: [id, dispute_id, type, submitted_by, submitted, attachments]
          outside: [submitted_text]
          withhold: true

  mcp__marketplace__listing:
    <<: *reads
    result: { trusted: [id, seller_id, category, price, count], nested: [{ records: "listings[*]", <<: *listing }] }

  mcp__marketplace__user:
    <<: *reads
    result: { trusted: [count], nested: [{ records: user, <<: *account }, { records: "users[*]", <<: *account }] }
