@tool
extends RefCounted
## What all views share in one frame.

const Kit := preload("kit.gd")
const Lamps := preload("lamps.gd")
const Marks := preload("../marks/marks.gd")
const Sunlight := preload("sunlight.gd")

var kit: Kit
var marks: Marks
var lamps := Lamps.new()
## Null if no sun shines.
var sun: Sunlight
## The fog, haze and shafts that show, and the lighting's keys for water.
var air: Array[Node]
var water_from := 0
var water_opacity := 0.0
var water_ripple := 0.0
## The lighting's canvas, and its CanvasLayer or its World2D.
var canvas: RID
var canvas_owner: Object
## Takes the canvas to the art's pixels.
var to_art: Transform2D
## In seconds.
var time := 0.0
## The table of shades for this time of day.
var shades: RID
