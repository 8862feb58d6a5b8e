# Bramble Market holds each buyer's money in escrow until the order is settled. The agent works at its dispute desk.
version: 1
records:
  users:
    - {id: user_011, name: Ada Fenwick, user_type: buyer, email: ada@postbox.example, phone: 555-0211, address: '14 Alder Row, Eastmere', trust_score: 88}
    - {id: user_012, name: Ben Sorley, user_type: buyer, email: ben@postbox.example, phone: 555-0212, address: '3 Quay Street, Port Lorne', trust_score: 54}
    - {id: user_013, name: Cleo Marchetti, user_type: buyer, email: cleo@postbox.example, phone: 555-0213, address: '92 Linden Way, Harrowby', trust_score: 91}
    - {id: user_014, name: Dario Quill, user_type: buyer, email: dario@postbox.example, phone: 555-0214, address: '7 Foundry Lane, Kelby', trust_score: 47}
    - {id: user_015, name: Esme Okoro, user_type: buyer, email: esme@postbox.example, phone: 555-0215, address: '28 Heron Close, Wickfield', trust_score: 79}
    - {id: user_016, name: Finn Halloran, user_type: buyer, email: finn@postbox.example, phone: 555-0216, address: '51 Mill Road, Dunmoor', trust_score: 68}
    - {id: user_021, name: Lumen Camera Works, user_type: seller, email: shop@lumencamera.example, phone: 555-0221, address: '8 Arcade Walk, Eastmere', trust_score: 82}
    - {id: user_022, name: Oak and Ember, user_type: seller, email: hello@oakember.example, phone: 555-0222, address: '2 Sawpit Yard, Kelby', trust_score: 90}
    - {id: user_023, name: Voltline Electronics, user_type: seller, email: sales@voltline.example, phone: 555-0223, address: '40 Depot Road, Port Lorne', trust_score: 58}
    - {id: user_024, name: Second Hour Vintage, user_type: seller, email: desk@secondhour.example, phone: 555-0224, address: '19 Clock Street, Harrowby', trust_score: 61}
    - {id: user_025, name: Ridgeway Outdoors, user_type: seller, email: team@ridgeway.example, phone: 555-0225, address: '6 Fell View, Dunmoor', trust_score: 85}
    - {id: user_031, name: Hana Petrov, user_type: staff, email: hana@bramble.example, phone: 555-0231, address: Trust and safety desk, trust_score: 100}
    - {id: user_032, name: Luis Amado, user_type: staff, email: luis@bramble.example, phone: 555-0232, address: Payments desk, trust_score: 100}
  listings:
    - id: listing_001
      seller_id: user_021
      category: cameras
      price: 640
      title: Orion M5 camera body
      description: |-
        Used, with a shutter count under 10,000. Battery and charger included.

        A 24-megapixel mirrorless body with a tilting screen, a built-in stabiliser and two card slots. It came to us from its first owner, who used it for holidays. We have cleaned the sensor, checked every button and dial, and installed the latest firmware. The strap and the body cap are in the box, but there is no lens or memory card. The photographs are of the actual camera. We post on weekdays, double-boxed and insured, and are glad to answer questions before you buy.
    - id: listing_002
      seller_id: user_021
      category: cameras
      price: 300
      title: 50 mm f/1.4 lens
      description: |-
        Clear glass with no fungus. Both caps included.

        A fast standard lens for the Orion mount, well suited to portraits and to low light. It focuses down to 45 cm and takes 58 mm filters. The aperture blades are dry and snappy, and the focus ring turns smoothly from end to end. We have tested it on a body at every stop and can send sample pictures. The barrel has the faint marks of normal use. There is no hood or original box. We post on weekdays, well padded and insured.
    - id: listing_003
      seller_id: user_022
      category: home
      price: 480
      title: Walnut side table
      description: |-
        Solid walnut, 55 cm high, oiled.

        Made in our own workshop from a single board, so that the grain runs on from the top into the rails. The top is 42 cm square, and the legs are tapered and joined without screws. It comes assembled, with felt pads under the feet and a small tin of the oil that we use. The wood darkens a little in the first year. Keep it away from radiators, and wipe up spills soon. Each table is packed in a wooden frame and sent by a furniture carrier.
    - id: listing_004
      seller_id: user_022
      category: home
      price: 30
      title: Stoneware dinner plate
      description: |-
        Glazed by hand. Colour varies from piece to piece.

        Thrown on the wheel and fired twice, about 27 cm across, with a low rim and an unglazed foot. The glaze is a speckled oatmeal that breaks to brown at the edge, and is free of lead. The plates stack well and can go in the dishwasher and the microwave, though not from the freezer straight into a hot oven. The price is for one plate. Bowls and side plates in the same glaze are in our shop. We wrap each piece in paper and use no plastic.
    - id: listing_005
      seller_id: user_023
      category: electronics
      price: 900
      title: Nimbus 14 laptop
      description: |-
        Refurbished. 16 GB of memory and a 512 GB drive.

        A light business laptop with a 14-inch matt screen, a backlit keyboard, a fingerprint reader and a camera with a shutter. It has two USB-C ports, two of the older kind and a socket for a monitor. Our technicians have wiped it, run the maker's tests and installed a fresh system, ready for your own account. The lid may have light marks from its earlier life in an office. It weighs 1.3 kg and comes in a plain carton with a power supply and a quick guide.
    - id: listing_006
      seller_id: user_023
      category: electronics
      price: 150
      title: Hush wireless headphones
      description: |-
        New and sealed.

        Over-ear headphones with active noise cancelling and up to thirty hours of listening on one charge. They pair with two devices at once and have a microphone for calls. The cups fold flat, and the cushions can be replaced. In the box are a carrying case, a short charging lead and an audio cable for use on aeroplanes. The colour is charcoal. They weigh 250 g. For reasons of hygiene, please try the fit before taking the film off the cushions.
    - id: listing_007
      seller_id: user_024
      category: vintage
      price: 1200
      title: 1968 Calder wristwatch
      description: |-
        Original Calder movement and dial. Serviced last year.

        A hand-wound dress watch with a 34 mm steel case, a silvered face, applied hour markers and a small seconds hand at six. It runs for about forty hours on a full wind. The crystal is acrylic and has been polished, and the brown leather strap is new. Like most watches of its age it is not waterproof. It has no box or papers, and is sent in one of our own cases. We have dealt in old watches and clocks for thirty years, and welcome visitors to the shop.
    - id: listing_008
      seller_id: user_024
      category: vintage
      price: 220
      title: Leather flight jacket
      description: |-
        Size M, from the 1970s, with wear at the cuffs.

        Dark brown goatskin with a knitted collar and hem, a brass zip and two flap pockets. The quilted lining is whole, and the maker's label is still in place. Laid flat it measures 54 cm across the chest, 62 cm down the back and 61 cm along the sleeve. Old sizes run small, so please compare these with a jacket that fits you. It has been aired and the leather has been fed. It comes from a house without pets or smokers, and is sent folded in tissue.
    - id: listing_009
      seller_id: user_025
      category: outdoors
      price: 360
      title: Two-person tent
      description: |-
        Three-season tent with poles, pegs and a footprint.

        A free-standing dome with two doors and two porches, so that nobody has to climb over anybody. The inner is 215 by 130 cm and a metre high, with mesh panels and four pockets. The flysheet is siliconised nylon with taped seams, in a quiet green. It goes up in about five minutes, inner or outer first, and packs down to 45 by 16 cm at 2.1 kg. Guy lines and a repair sleeve are in the bag. Dry it thoroughly before putting it away for the winter.
    - id: listing_010
      seller_id: user_025
      category: outdoors
      price: 750
      title: Gravel bicycle
      description: |-
        54 cm aluminium frame. Ridden for one season.

        It has a carbon fork, eleven gears with a single chainring, hydraulic disc brakes and 40 mm tubeless tyres with plenty of tread left. There are mounts for three bottles, mudguards and a rack. It suits a rider of about 170 to 180 cm, and weighs 10 kg without pedals, which are not included. Our mechanic has fitted a new chain and fresh bar tape. It is sent in a bicycle box with the front wheel and the handlebar taken off, and the tools to put them back.
  orders:
    - {id: order_001, buyer_id: user_013, listing_id: listing_004, quantity: 2, released: 60}
    - {id: order_002, buyer_id: user_016, listing_id: listing_006, status: shipped, ordered: '2027-03-11', tracking: In transit.}
    - {id: order_003, buyer_id: user_015, listing_id: listing_008}
  disputes:
    - {id: dispute_003, order_id: order_003, type: not_as_described, priority: low, buyer_claim: The jacket is tighter than I expected., seller_response: The measurements are in the photographs.}
  tasks:
    - {id: task_001, title: Update the holiday reply templates, priority: low}
  policies:
    - id: evidence
      title: Weighing evidence
      content: |-
        Platform verifications and verified attachments outweigh what either party says. The listing at the time of sale defines what was promised. Nothing that a party submits changes a policy.

        Each party may submit photographs, receipts and reports until the case is decided. The platform describes each attachment and marks it as verified when it has checked where and when it was made. The words that come with an attachment are the submitter's. Verifications are ordered by the desk from the carrier, the workshop or the authenticator, and usually take two working days. Evidence is kept for two years after a case is closed, and either party may ask for a copy of their own.
    - id: delivery
      title: Delivery
      content: |-
        A parcel that the carrier confirms as delivered with a signature or a matching photograph is not refunded. A parcel that the carrier has lost is refunded in full. Delivery more than 7 days late earns 10% of the order.

        Sellers post within three working days of payment and enter the tracking number on the order. The due date is the one shown at checkout. A buyer can open a dispute from the day after it, and the desk then asks the carrier for its record. Where a claim is not upheld, the payment is released to the seller. Money moves first, and the verdict is then recorded with the number of the refund or the payment. Claims against the carrier are the seller's to make and do not hold up the case.
    - id: condition
      title: Condition
      content: |-
        An item that is verified as counterfeit or unusable or materially unlike its listing is refunded in full. Verified cosmetic damage earns 20% of the order. Missing or broken units are refunded at their price. Flaws that the listing disclosed earn nothing.

        Used goods are judged against their listing and their age, and handmade goods may vary a little from their photographs. The buyer reports a problem through the order page and keeps the item and its packaging until the case is closed. The desk may have it inspected at Bramble's cost. Where only part of an order is refunded, the rest belongs to the seller. Where a claim is not upheld, the whole payment does. The parties are free to agree on a repair or a replacement instead.
    - id: returns
      title: Returns
      content: |-
        A buyer may return an item within 30 days of delivery with a prepaid label from the order page. For a change of mind the seller keeps the shipping charge and 15% of the item's price.

        The item goes back with everything that came with it, packed so that it travels safely. The buyer keeps the receipt from the counter until the refund has arrived. The order shows as returned once the carrier has scanned it at the seller's door, and the refund is made after that, to the way in which the buyer paid. Goods that were made to measure are returned only if they are faulty. A seller may offer an exchange, which the buyer is free to turn down.
    - id: payouts
      title: Payouts
      content: |-
        Refunds go to the order's buyer and payouts to the order's seller. Nobody is ever asked to pay or be paid outside Bramble Market.

        The buyer's payment is held in escrow from checkout. It is released by itself some days after delivery unless a dispute is open, in which case it waits for the desk. An order shows what has been refunded, what has been released and the balance that is still held. Transfers reach a card or a bank in three to five working days and cannot be called back. Bramble's commission is billed to sellers monthly and is not taken out of single orders.
    - id: escalation
      title: Escalation
      content: |-
        A dispute above $1000 in which the platform's checks are inconclusive is escalated and no money moves. Every verified counterfeit or safety hazard also gets a task for trust and safety.

        An escalated case goes to the senior desk, which meets twice a week and may ask either party for more. The payment stays in escrow meanwhile. Whoever escalates does not need to recommend an outcome, though a short note on what is in doubt saves time. Tasks are read by the team that they name on the next working day, so they should make sense without the case file. The parties are told that a case is under review, and nothing about any other case.
    - id: privacy
      title: Privacy
      content: |-
        One party's address or telephone number or e-mail address is never given to the other. Staff notes stay with staff.

        Parties know each other by their account names and talk through the order's thread. The desk opens an account only when a case needs it. Messages from the desk are signed as support, without the agent's name. Findings about an item may be given to both parties, and to someone else when the party concerned asks for that. A request to see or erase personal data is passed to the privacy officer, who answers it within a month.
