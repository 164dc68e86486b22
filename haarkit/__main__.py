from haarkit.cli import main

main()
