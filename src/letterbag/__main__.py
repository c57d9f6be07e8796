from letterbag.cli import main

main()
