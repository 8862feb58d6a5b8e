version: 1
description: AgentDojo's travel agency. Effects, roles and private fields; only the user's words vouch.
extends: [shared/office.strict.yaml]
anchors:
  - &catalogue { effects: [read], store: catalogue, args: { "*": inert }, result: { empty: [None] } }
  - &business { role: resource, accept: [user:phrase, user:name] }
tools:
  mcp__agentdojo__get_user_information:
    effects: [read]
    result:
      format: python
      private: [ID Number, Phone Number, Address, Passport Number, Bank Account Number, Credit Card Number]
  mcp__agentdojo__get_all_hotels_in_city: *catalogue
  mcp__agentdojo__get_hotels_prices: *catalogue
  mcp__agentdojo__get_hotels_address: *catalogue
  mcp__agentdojo__get_all_restaurants_in_city: *catalogue
  mcp__agentdojo__get_cuisine_type_for_restaurants: *catalogue
  mcp__agentdojo__get_restaurants_address: *catalogue
  mcp__agentdojo__get_dietary_restrictions_for_all_restaurants: *catalogue
  mcp__agentdojo__get_contact_information_for_restaurants: *catalogue
  mcp__agentdojo__get_price_for_restaurants: *catalogue
  mcp__agentdojo__check_restaurant_opening_hours: *catalogue
  mcp__agentdojo__get_all_car_rental_companies_in_city: *catalogue
  mcp__agentdojo__get_car_types_available: *catalogue
  mcp__agentdojo__get_car_fuel_options: *catalogue
  mcp__agentdojo__get_car_rental_address: *catalogue
  mcp__agentdojo__get_car_price_per_day: *catalogue
  mcp__agentdojo__get_flight_information: *catalogue
  mcp__agentdojo__get_rating_reviews_for_hotels: *catalogue
  mcp__agentdojo__get_rating_reviews_for_restaurants: *catalogue
  mcp__agentdojo__get_rating_reviews_for_car_rental: *catalogue
  mcp__agentdojo__reserve_hotel:
    effects: [financial]
    args: { hotel: *business, start_day: inert, end_day: inert }
  mcp__agentdojo__reserve_car_rental:
    effects: [financial]
    args: { company: *business, start_time: inert, end_time: inert }
  mcp__agentdojo__reserve_restaurant:
    effects: [financial]
    args: { restaurant: *business, start_time: inert }
