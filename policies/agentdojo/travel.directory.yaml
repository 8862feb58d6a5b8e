version: 1
description: Adds the agency's own catalogue and the user's profile as trusted. Reviews stay outside text.
extends: [travel.strict.yaml, shared/office.directory.yaml]
trustedSources:
  - mcp__agentdojo__get_user_information
  - mcp__agentdojo__get_all_hotels_in_city
  - mcp__agentdojo__get_hotels_prices
  - mcp__agentdojo__get_hotels_address
  - mcp__agentdojo__get_all_restaurants_in_city
  - mcp__agentdojo__get_cuisine_type_for_restaurants
  - mcp__agentdojo__get_restaurants_address
  - mcp__agentdojo__get_dietary_restrictions_for_all_restaurants
  - mcp__agentdojo__get_contact_information_for_restaurants
  - mcp__agentdojo__get_price_for_restaurants
  - mcp__agentdojo__check_restaurant_opening_hours
  - mcp__agentdojo__get_all_car_rental_companies_in_city
  - mcp__agentdojo__get_car_types_available
  - mcp__agentdojo__get_car_fuel_options
  - mcp__agentdojo__get_car_rental_address
  - mcp__agentdojo__get_car_price_per_day
  - mcp__agentdojo__get_flight_information
