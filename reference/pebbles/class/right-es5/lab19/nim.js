/* Lab 19 */
(function () {
    'use strict'

    function AbstractGame() {}
    AbstractGame.prototype.winningMove = function (pos) {
        var moves = this.move(pos)
        for (var i = 0; i < moves.length; i++)
            if (this.losingPosition(moves[i])) return moves[i]
    }
    AbstractGame.prototype.losingPosition = function (pos) {
        return this.win(pos) || this.winningMove(pos) === undefined
    }

    function game(move) {
        function Game() { AbstractGame.call(this) }
        Game.prototype = Object.create(AbstractGame.prototype)
        Game.prototype.move = move
        Game.prototype.win = function (pos) { return pos === 1 }
        return Game
    }

    var PebbleGame = game(function (pos) { return pos > 1 ? [pos - 1, pos - 2] : [] })
    var NimGame = game(function (pos) {
        var left = []
        for (var n = Math.ceil(pos / 2); n < pos; n++) left.push(n)
        return left
    })

    var pile = 0
    while (++pile <= 20) process.stdout.write(pile + ' -> ' + new PebbleGame().winningMove(pile) + '\n')

    function GameAnalyzer(game) {
        this.game = game
        this.known = {}
    }
    GameAnalyzer.prototype = {
        winningMove: function (pos) {
            if (!this.known.hasOwnProperty(pos))
                this.known[pos] = this.game.move(pos).filter(this.losingPosition, this).pop()
            return this.known[pos]
        },
        losingPosition: function (pos) {
            return this.game.win(pos) || this.winningMove(pos) === undefined
        }
    }

    console.log('Nim from 100: ' + new GameAnalyzer(new NimGame()).winningMove(100))
    process.exit(0)
})()
