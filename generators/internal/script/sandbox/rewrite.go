package sandbox

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

const (
	maxNesting = 400
	// The compiler's time grows with the square of the number of constants.
	maxConstants = 10_000
)

// rewriter mends and guards a syntax tree. It sends multiple assignments through temporaries, as gopher-lua gets
// "a, b = b, a" wrong; turns the operators whose numbers are not Lua 5.1's into calls; and refuses what would
// overwhelm the compiler.
type rewriter struct {
	depth     int
	constants map[string]bool
	err       error
	line      int
}

// placed gives a new node the lines of an old one.
func placed[Node ast.PositionHolder](node Node, like ast.PositionHolder) Node {
	node.SetLine(like.Line())
	node.SetLastLine(like.LastLine())
	return node
}

// chunk rewrites a whole script, which then takes the operators as its arguments.
func (r *rewriter) chunk(statements []ast.Stmt) []ast.Stmt {
	first := &ast.LocalAssignStmt{Names: operatorNames(), Exprs: []ast.Expr{&ast.Comma3Expr{}}}
	r.block(statements)
	return append([]ast.Stmt{first}, statements...)
}

func (r *rewriter) refuse(node ast.PositionHolder, err error) {
	if r.err == nil {
		r.err, r.line = err, node.Line()
	}
}

// enter reports whether to go on into a node. The caller leaves it again either way.
func (r *rewriter) enter(node ast.PositionHolder) bool {
	if r.depth++; r.depth > maxNesting {
		r.refuse(node, errors.New("the script is nested too deeply, or one expression is too long"))
	}
	return r.err == nil
}

func (r *rewriter) leave() { r.depth-- }

func (r *rewriter) block(statements []ast.Stmt) {
	for i := range statements {
		statements[i] = r.statement(statements[i])
	}
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	defer r.leave()
	if !r.enter(statement) {
		return statement
	}
	switch s := statement.(type) {
	case *ast.AssignStmt:
		r.list(s.Lhs)
		r.list(s.Rhs)
		if len(s.Lhs) > 1 || len(s.Rhs) > 1 {
			return throughTemporaries(s)
		}
	case *ast.LocalAssignStmt:
		r.list(s.Exprs)
	case *ast.FuncCallStmt:
		r.each(&s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.WhileStmt:
		r.each(&s.Condition)
		r.block(s.Stmts)
	case *ast.RepeatStmt:
		r.each(&s.Condition)
		r.block(s.Stmts)
	case *ast.IfStmt:
		r.each(&s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.NumberForStmt:
		for _, limit := range []*ast.Expr{&s.Init, &s.Limit, &s.Step} {
			r.each(limit)
			if *limit != nil {
				*limit = operatorCall(limitName, *limit, *limit)
			}
		}
		r.block(s.Stmts)
	case *ast.GenericForStmt:
		r.list(s.Exprs)
		r.block(s.Stmts)
	case *ast.FuncDefStmt:
		r.each(&s.Name.Func, &s.Name.Receiver)
		r.block(s.Func.Stmts)
	case *ast.ReturnStmt:
		r.list(s.Exprs)
	}
	return statement
}

// throughTemporaries works out every table, key and value before it assigns any.
func throughTemporaries(s *ast.AssignStmt) ast.Stmt {
	locals := placed(&ast.LocalAssignStmt{}, s)
	temporary := func() ast.Expr {
		name := fmt.Sprintf("(%d)", len(locals.Names))
		locals.Names = append(locals.Names, name)
		return placed(&ast.IdentExpr{Value: name}, s)
	}
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			locals.Exprs = append(locals.Exprs, field.Object, field.Key)
			field.Object = temporary()
			field.Key = temporary()
		}
	}
	locals.Exprs = append(locals.Exprs, s.Rhs...)
	block := placed(&ast.DoBlockStmt{Stmts: []ast.Stmt{locals}}, s)
	for _, target := range s.Lhs {
		block.Stmts = append(block.Stmts, placed(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{temporary()}}, s))
	}
	return block
}

func (r *rewriter) list(expressions []ast.Expr) {
	for i := range expressions {
		r.each(&expressions[i])
	}
}

func (r *rewriter) each(expressions ...*ast.Expr) {
	for _, e := range expressions {
		if *e == nil {
			continue
		}
		r.inside(*e)
		*e = asCall(*e)
	}
}

// asCall replaces "..", "%" and "^".
func asCall(expression ast.Expr) ast.Expr {
	switch e := expression.(type) {
	case *ast.StringConcatOpExpr:
		return operatorCall(joinName, e, chain(e)...)
	case *ast.ArithmeticOpExpr:
		switch e.Operator {
		case "%":
			return operatorCall(moduloName, e, e.Lhs, e.Rhs)
		case "^":
			return operatorCall(powerName, e, e.Lhs, e.Rhs)
		}
	}
	return expression
}

func chain(rest ast.Expr) (operands []ast.Expr) {
	for {
		join, ok := rest.(*ast.StringConcatOpExpr)
		if !ok {
			return append(operands, rest)
		}
		operands, rest = append(operands, join.Lhs), join.Rhs
	}
}

func operatorCall(name string, like ast.Expr, operands ...ast.Expr) ast.Expr {
	switch last := operands[len(operands)-1].(type) { // an operand is one value, but a last argument may be many
	case *ast.FuncCallExpr:
		last.AdjustRet = true
	case *ast.Comma3Expr:
		last.AdjustRet = true
	}
	function := placed(&ast.IdentExpr{Value: name}, like)
	return placed(&ast.FuncCallExpr{Func: function, Args: operands, AdjustRet: true}, like)
}

// numeral spells a number so that the compiler cannot take it for octal, or overflow on it.
func (r *rewriter) numeral(e *ast.NumberExpr) {
	n, ok := parseNumber(e.Value)
	if !ok {
		r.refuse(e, fmt.Errorf("malformed number near %.40q", e.Value))
	}
	e.Value = strconv.FormatFloat(n, 'e', -1, 64)
}

func (r *rewriter) inside(expression ast.Expr) {
	defer r.leave()
	if !r.enter(expression) {
		return
	}
	switch e := expression.(type) {
	case *ast.StringExpr:
		r.constant(e, e.Value)
	case *ast.NumberExpr:
		r.constant(e, e.Value)
		r.numeral(e)
	case *ast.IdentExpr:
		r.constant(e, e.Value)
	case *ast.AttrGetExpr:
		r.each(&e.Object, &e.Key)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			r.each(&field.Key, &field.Value)
		}
	case *ast.FuncCallExpr:
		r.constant(e, e.Method)
		r.each(&e.Func, &e.Receiver)
		r.list(e.Args)
	case *ast.LogicalOpExpr:
		r.each(&e.Lhs, &e.Rhs)
	case *ast.RelationalOpExpr:
		r.each(&e.Lhs, &e.Rhs)
	case *ast.ArithmeticOpExpr:
		r.constant(e, fmt.Sprintf("%p", e)) // it may fold to a new one
		r.each(&e.Lhs, &e.Rhs)
	case *ast.StringConcatOpExpr:
		r.each(&e.Lhs)
		if _, goesOn := e.Rhs.(*ast.StringConcatOpExpr); goesOn {
			r.inside(e.Rhs) // the rest of a chain is joined by the same call
		} else {
			r.each(&e.Rhs)
		}
	case *ast.UnaryMinusOpExpr:
		r.each(&e.Expr)
	case *ast.UnaryNotOpExpr:
		r.each(&e.Expr)
	case *ast.UnaryLenOpExpr:
		r.each(&e.Expr)
	case *ast.FunctionExpr:
		r.block(e.Stmts)
	}
}

func (r *rewriter) constant(node ast.Expr, text string) {
	if len(text) > maxText {
		r.refuse(node, errText)
	}
	if r.constants[text] = true; len(r.constants) > maxConstants {
		r.refuse(node, fmt.Errorf("a script holds at most %d different names, numbers and texts", maxConstants))
	}
}
