nights:
  one: "{{.Count}} night"
  other: "{{.Count}} nights"
guests:
  one: "{{.Count}} guest"
  other: "{{.Count}} guests"
home:
  studio: "studio"
  bedrooms:
    one: "{{.Count}} bedroom"
    other: "{{.Count}} bedrooms"
  sleeps: "sleeps {{.Count}}"
  from: "from {{.Price}} a night"
  times: "Check-in from {{.In}}, checkout by {{.Out}}"
option:
  total: "{{.Price}} in total"
  shared: "In common: {{.Amenities}}"
  choose: "Choose"
line:
  nights: "{{.Nights}} × {{.Unit}}"
  extra_guests: "Extra guests, {{.Count}} × {{.Unit}}"
  cleaning: "Cleaning"
  tax: "Tax"
  tourist_tax: "Tourist tax, {{.Count}} × {{.Unit}}"
  change_fee: "Late change fee"
  total: "Total"
offer:
  title:
    book: "{{.Home}}, {{.City}}"
    change: "Change to booking {{.Code}} at {{.Home}}"
    cancel: "Cancellation of booking {{.Code}} at {{.Home}}"
  fee: "Cancellation fee"
  instead_of: "Instead of"
  difference: "Difference"
  none: "none"
  more: "{{.Price}} more"
  less: "{{.Price}} less"
  "yes":
    book: "Confirm"
    change: "Confirm the change"
    cancel: "Cancel the stay"
    visit: "Confirm"
  "no": "No, thanks"
  checkout: "Or book on this page"
policy:
  free: "Free cancellation until check-in."
  until: "Free cancellation until {{.Day}}. After that the fee is {{.Percent}}% of the total."
  late: "Cancelling costs {{.Percent}}% of the total."
stay:
  title: "{{.Home}}, {{.City}} · booking {{.Code}}"
  cancelled: "{{.Home}}, {{.City}} · booking {{.Code}}, cancelled"
  booked_on: "Booked on"
  paid: "Paid"
  due: "To pay"
  refund: "Refund due"
door:
  code: "Your door code"
  hidden: "The door code is shown only during the stay."
