-- The colours of the bundled levels.
return {
  floor = "#c4c9d1",
  wall = "#e4e1da",
  slate = "#5d6879",
  white = "#f6f4ee",
  red = "#e8604c",
  orange = "#f29a4a",
  yellow = "#f4cd55",
  green = "#7cc47f",
  teal = "#4dbfb4",
  blue = "#5b9be6",
  purple = "#9a82dc",
  pink = "#ec8fb0",
  wood = "#c8965d",
  glow = "#5fe3ff55",
}
