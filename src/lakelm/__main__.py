from lakelm.cli import main

main()
