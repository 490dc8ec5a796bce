from little_forty.cli import main

main(prog_name="little-forty")
